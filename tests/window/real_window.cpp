// Implements the fixture that starts Xvfb and the program, sends input, and reads the screen.
#include "window/real_window.hpp"

#include <csignal>
#include <fstream>

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/text/installed_fonts.hpp>

#include "ui/window_layout.hpp"

namespace linepick::test {
namespace {

// The window fills a screen this small.
constexpr Point screen_size{1024, 640};

ino_t inode_of(const fs::path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return status.st_ino;
}

std::string for_xdotool(Point pixel) {
  return fmt::format("{} {}", std::lround(pixel.x), std::lround(pixel.y));
}

}  // namespace

Process::Process(const Scratch& folder, const std::string& command) {
  const std::string script = fmt::format("cd '{}' && exec {}", folder.path().string(), command);
  id_ = fork();
  if (id_ != 0) return;
  execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  _exit(127);
}

Process::~Process() {
  send(SIGTERM);
  wait();
}

void Process::send(int signal) const {
  if (id_ > 0) kill(id_, signal);
}

bool Process::is_asleep() const {
  for (const auto& thread : fs::directory_iterator(fmt::format("/proc/{}/task", id_))) {
    std::string status;
    std::getline(std::ifstream(thread.path() / "stat"), status);
    // The state follows the thread's name, which is in brackets.
    if (status.find(") S ") == std::string::npos) return false;
  }
  return true;
}

int Process::wait() {
  int status = -1;
  if (id_ > 0 && !eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) send(SIGKILL);
  id_ = 0;
  return status;
}

void RealWindow::launch(const std::string& arguments, double scale) {
  const Point pixels = screen_size * scale;
  if (!server) {
    folder.write("display", "");
    server.emplace(
        folder,
        fmt::format(
            "Xvfb -displayfd 3 -screen 0 {}x{}x24 -nolisten tcp -noreset -fbdir . 3>display",
            pixels.x, pixels.y));
    ASSERT_TRUE(eventually([&] { return read_bytes(folder / "display").ends_with('\n'); }));
    display_ = fmt::format("DISPLAY=:{}", trim(read_bytes(folder / "display")));
  }
  // It finds no file dialog but the one that a test puts here.
  fs::create_directories(folder / "bin");
  program.emplace(
      folder, fmt::format("env -u WAYLAND_DISPLAY PATH='{2}/bin' {0} LINEPICK_SCALE={1} "
                          "ASAN_OPTIONS=detect_leaks=0 "
                          "XDG_CONFIG_HOME='{2}/config' XDG_STATE_HOME='{2}/state' '{3}' {4}",
                          display_, scale, folder.path().string(), LINEPICK_PROGRAM, arguments));
  canvas_ = ui::WindowLayout({pixels, scale}).canvas;
  camera.pixels_per_point = scale;
}

void RealWindow::start(const Drawing& drawing, double scale) {
  start_on(write_memory(drawing, "svg").bytes, scale);
}

void RealWindow::start_on(std::string_view svg, double scale) {
  start_on_file(folder.write("drawing.svg", svg), scale);
}

void RealWindow::start_on_file(const fs::path& file, double scale) {
  const Drawing drawing = read_file(file, {.objects = true, .shaper = &installed_fonts()}).drawing;
  launch(file.filename(), scale);
  ASSERT_TRUE(title_becomes(file.filename().string() + " - linepick"));

  Workspace twin;
  twin.camera = {.viewport = canvas_.size(), .pixels_per_point = scale};
  twin.open(Document(drawing));
  camera = twin.camera;
  xdotool("mousemove 300 300");
}

void RealWindow::xdotool(const std::string& commands) const {
  const Outcome outcome = shell(folder, fmt::format("{} xdotool {}", display_, commands));
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
}

// The editor sleeps only when it has no input and no work. It also sleeps for a moment while it
// waits for the X server or between two frames, so both must be found asleep several times running.
void RealWindow::xdotool_and_wait(const std::string& commands) const {
  xdotool(commands);
  int times_asleep = 0;
  EXPECT_TRUE(eventually([&] {
    times_asleep = server->is_asleep() && program->is_asleep() ? times_asleep + 1 : 0;
    return times_asleep == 3;
  }));
}

bool RealWindow::title_becomes(const std::string& title) const {
  return eventually([&] {
    return shell(folder, display_ + " xdotool search --class linepick getwindowname").out ==
           title + '\n';
  });
}

Drawing RealWindow::save() const {
  const fs::path file = folder / "drawing.svg";
  const ino_t before = inode_of(file);
  xdotool("key ctrl+s");
  EXPECT_TRUE(eventually([&] { return inode_of(file) != before; }));
  EXPECT_TRUE(title_becomes("drawing.svg - linepick"));
  return read_file(file).drawing;
}

// Xvfb keeps its screen in a file, which ends with the pixels: blue, green, red and a spare byte.
Color RealWindow::color_at(Point place) const {
  const std::string dump = read_bytes(folder / "Xvfb_screen0");
  const Point size = screen_size * camera.pixels_per_point;
  const Point pixel = pixel_of(place);
  const auto from_the_end =
      static_cast<std::size_t>((size.y - std::floor(pixel.y)) * size.x - std::floor(pixel.x));
  const auto byte = [&](std::size_t i) {
    return static_cast<std::uint8_t>(dump.at(dump.size() - 4 * from_the_end + i));
  };
  return {byte(2), byte(1), byte(0)};
}

std::string RealWindow::at(Point place) const {
  return for_xdotool(pixel_of(place));
}

std::string RealWindow::in_sidebar(Point offset) const {
  return for_xdotool((Point{canvas_.max.x, canvas_.min.y} + offset) * camera.pixels_per_point);
}

}  // namespace linepick::test
