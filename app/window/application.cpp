#include "window/application.hpp"

#include <fmt/core.h>
#include <imgui_impl_opengl3.h>

#include "render/colors.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/window_layout.hpp"
#include "window/imgui_compat.hpp"

namespace linepick {
namespace {

using namespace std::chrono_literals;

// These limit the time that a frame spends repainting the canvas. While the user is interacting, it
// gets at most `busy_slice`, and at most `busy_fraction` of the time since the last repaint, so
// that a big drawing barely lowers the frame rate.
constexpr auto busy_slice = 6ms;
constexpr auto idle_slice = 24ms;
constexpr double busy_fraction = 0.25;

}  // namespace

Application::ImGuiSession::ImGuiSession() {
  ImGui::SetCurrentContext(context);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.UserData = &text;
  io.ConfigInputTextCursorBlink = false;  // blinking would need frames while idle
  compat::prepare_input();
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ui::apply_theme();
}

Application::ImGuiSession::~ImGuiSession() {
  ImGui::SetCurrentContext(context);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context);
}

void Application::begin_frame(const Screen& screen, double seconds) {
  ImGui_ImplOpenGL3_NewFrame();
  const auto scale = static_cast<float>(screen.pixels_per_point);
  imgui_.text.fonts.update(scale);

  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
  // The extra hundredth keeps ImGui from rounding the framebuffer down by a pixel.
  io.DisplaySize = ui::vec((screen.pixels + Point{0.01, 0.01}) / screen.pixels_per_point);
  io.DisplayFramebufferScale = {scale, scale};
  ImGui::NewFrame();
}

void Application::frame(RawInput& input, const Screen& screen, GLuint framebuffer) {
  ImGui::SetCurrentContext(imgui_.context);
  const bool shows_check_or_plot = editor.checker.shown || editor.plot.shown;
  const ui::WindowLayout layout(screen, shows_check_or_plot);
  if (std::exchange(showed_check_or_plot_, shows_check_or_plot) != shows_check_or_plot)
    editor.workspace.set_canvas_width(layout.canvas.size().x);
  Camera& camera = editor.workspace.camera;
  camera.viewport = layout.canvas.size();
  camera.pixels_per_point = screen.pixels_per_point;

  const bool busy = !input.empty() || editor.in_motion();
  settling_frames_left_ = busy ? settling_frames : std::max(settling_frames_left_ - 1, 0);
  // A job that starts or ends changes what the panels show, so their layout needs more frames.
  const auto job_states = [this] {
    return std::array{editor.file_jobs.activity().has_value(),
                      editor.clearance.working(),
                      editor.route.working(),
                      editor.floor.working(),
                      editor.checker.working(),
                      editor.checker.shown,
                      editor.background_edit.working(),
                      editor.plot.working(),
                      editor.plot.shown,
                      editor.layers.working(),
                      interface_.waits_for_desktop()};
  };
  const auto job_states_before = job_states();
  bridge_.dispatch(input, layout.canvas);
  const auto now = Clock::now();
  const double seconds =
      std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count();
  editor.update(seconds);

  begin_frame(screen, seconds);
  interface_.draw(layout);
  ImGui::Render();
  if (job_states() != job_states_before || imgui_.text.fonts.has_missing_glyphs())
    settling_frames_left_ = settling_frames;
  paint();

  const PaperColors& colors = colors_of(renderer_.paper(editor.workspace));
  const bool shows_page = editor.workspace.properties().page && !editor.file_jobs.loading_preview();
  const ImVec4 background = ImColor(ui::packed(shows_page ? colors.desk : colors.page));
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Application::paint() {
  const auto now = Clock::now();
  const auto share_of_elapsed =
      std::chrono::duration_cast<Clock::duration>((now - last_painting_) * busy_fraction);
  const bool is_interacting = settling_frames_left_ > 0;
  const Deadline deadline =
      now + (is_interacting ? std::min<Clock::duration>(share_of_elapsed, busy_slice) : idle_slice);
  if (const auto loading_preview = editor.file_jobs.loading_preview()) {
    renderer_.update_loading(loading_preview, editor.workspace, deadline);
  } else {
    const TokenQueries token{editor.floor, editor.route};
    renderer_.update(editor.workspace, deadline, &editor.plot, &token);
  }
  last_painting_ = Clock::now();
}

double Application::longest_wait() const {
  if (settling_frames_left_ > 0 || !renderer_.up_to_date()) return 0;
  // Progress bars and the desktop's file dialog are polled ten times a second.
  const bool must_poll = editor.file_jobs.activity() || editor.background_edit.working() ||
                         editor.checker.working() || interface_.waits_for_desktop();
  return std::min(must_poll ? 0.1 : infinity, editor.recovery.longest_wait());
}

std::string Application::title() const {
  return fmt::format("{}{} - linepick", editor.file.modified() ? "*" : "", editor.file.name());
}

}  // namespace linepick
