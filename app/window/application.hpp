// The editor together with its user interface and its renderer. It turns queued input into frames,
// which it draws in the current OpenGL context. It does not depend on a real window, so tests and
// benchmarks can run it off screen.
#pragma once

#include "ui/text/text_support.hpp"
#include "ui/user_interface.hpp"
#include "window/input_bridge.hpp"

namespace linepick {

class Application {
 public:
  explicit Application(HostServices host = {}) : editor(std::move(host)) {}

  Editor editor;

  // Handles the queued input and draws one frame. Events that must wait for a later frame are left
  // in the queue.
  void frame(RawInput& input, const Screen& screen, GLuint framebuffer = 0);
  // Returns how many seconds may pass before the next frame, if no input comes.
  double longest_wait() const;

  std::string title() const;
  Cursor cursor() const {
    return bridge_.pointer_on_canvas() ? editor.input.cursor() : Cursor::arrow;
  }
  const CanvasRenderer& renderer() const { return renderer_; }

 private:
  using Clock = std::chrono::steady_clock;
  // ImGui lays out some things a frame late, so this many frames are drawn after any change.
  static constexpr int settling_frames = 3;

  // Owns the ImGui context and its OpenGL back end.
  struct ImGuiSession {
    ImGuiSession();
    ~ImGuiSession();
    ImGuiContext* context = ImGui::CreateContext();
    ui::TextSupport text;
  };

  void begin_frame(const Screen& screen, double seconds);
  // Gives the renderer a slice of time in which to repaint the canvas's textures.
  void paint();

  ImGuiSession imgui_;
  CanvasRenderer renderer_{editor.host.wake};
  ui::UserInterface interface_{editor, renderer_};
  InputBridge bridge_{editor};
  bool showed_check_or_plot_ = false;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_painting_ = last_frame_;
  int settling_frames_left_ = settling_frames;
};

}  // namespace linepick
