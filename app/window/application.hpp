// The editor with its panels and its canvas. It draws into whatever OpenGL context is current, and
// knows nothing of the window around it.
#pragma once

#include "ui/text/text_support.hpp"
#include "ui/user_interface.hpp"
#include "window/input_bridge.hpp"

namespace linepick {

class Application {
 public:
  explicit Application(Host host = {}) : editor(std::move(host)) {}

  Editor editor;

  // Takes what it can of the input, and draws one frame into the framebuffer.
  void frame(RawInput& input, const Screen& screen, GLuint framebuffer = 0);
  // How many seconds may pass before the next frame, if no input comes.
  double longest_wait() const;

  std::string title() const;
  Cursor cursor() const {
    return bridge_.pointer_on_canvas() ? editor.input.cursor() : Cursor::arrow;
  }
  const CanvasRenderer& renderer() const { return renderer_; }

 private:
  using Clock = std::chrono::steady_clock;
  // ImGui lays out some things a frame late.
  static constexpr int settling_frames = 3;

  struct ImGuiSession {
    ImGuiSession();
    ~ImGuiSession();
    ImGuiContext* context = ImGui::CreateContext();
    ui::TextSupport text;
  };

  void begin_frame(const Screen& screen, double seconds);
  void paint();

  ImGuiSession imgui_;
  CanvasRenderer renderer_{editor.host.wake};
  ui::UserInterface interface_{editor, renderer_};
  InputBridge bridge_{editor};
  bool had_column_ = false;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_painting_ = last_frame_;
  int settling_frames_left_ = settling_frames;
};

}  // namespace linepick
