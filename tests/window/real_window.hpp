// A test fixture that runs the real program on an X server of its own, and drives it with xdotool.
#pragma once

#include <sys/types.h>

#include <linepick/editor/workspace/camera.hpp>
#include <linepick/model/drawing.hpp>

#include "support/system.hpp"

namespace linepick::test {

// A shell command in the background. The destructor ends it if it is still running.
class Process {
 public:
  Process(const Scratch& folder, const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Waits for it to end, and returns its exit status.
  int wait();
  void send(int signal) const;
  // Whether every one of its threads is waiting for something.
  bool is_asleep() const;

 private:
  pid_t id_;
};

class RealWindow : public testing::Test {
 protected:
  // Saves the drawing as drawing.svg, and opens the editor on it.
  void start(const Drawing& drawing, double scale = 1);
  // Opens the editor on a file with this text.
  void start_on(std::string_view svg, double scale = 1);
  // Opens the editor on a file that is already in the folder.
  void start_on_file(const fs::path& file, double scale = 1);
  void launch(const std::string& arguments, double scale = 1);

  std::string on_display(const std::string& command) const {
    return "env " + display_ + ' ' + command;
  }
  void xdotool(const std::string& commands) const;
  // Runs xdotool, and waits until the editor has handled the input and has nothing left to draw.
  void xdotool_and_wait(const std::string& commands) const;
  bool title_becomes(const std::string& title) const;
  // Presses Ctrl+S, and reads the file once it has been written.
  Drawing save() const;

  // Returns the colour of the screen's pixel that shows this point of the drawing.
  Color color_at(Point place) const;

  // These return "x y" for xdotool, given a point of the drawing, or an offset in points from the
  // sidebar's corner.
  std::string at(Point place) const;
  std::string in_sidebar(Point offset) const;

  Scratch folder;
  Camera camera;
  std::optional<Process> server;
  std::optional<Process> program;

 private:
  Point pixel_of(Point place) const {
    return (camera.to_screen(place) + canvas_.min) * camera.pixels_per_point;
  }

  std::string display_;
  Box canvas_;
};

}  // namespace linepick::test
