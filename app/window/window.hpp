// The desktop window, with its OpenGL context, its input and the clipboard. Its source file is the
// only one that includes GLFW.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include <linepick/editor/tools/tool.hpp>

#include "window/raw_input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace linepick {

class X11ClipboardOwner;

class Window {
 public:
  // Throws an Error if there is no display, or no OpenGL 3.3.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  RawInput input;

  // Adds any new events to `input`. If the queue is empty, it waits up to this many seconds for an
  // event, a call to `wake`, or a need to redraw.
  void wait(double seconds);
  // Ends a wait. It may be called from any thread.
  void wake();

  // Returns the framebuffer's size and scale, and updates the scale for pointer positions.
  Screen measure();
  void present();
  void set_title(const std::string& title);
  void set_cursor(Cursor cursor);

  // These exchange drawings with the clipboard, as SVG.
  std::string paste() const;
  void copy(const std::string& svg);
  // These exchange plain text, for text fields.
  static const char* clipboard();
  static void set_clipboard(const char* text);

 private:
  // Starts GLFW and shuts it down, which also destroys its windows and cursors.
  struct Library {
    Library();
    ~Library();
  };

  void install_callbacks();
  Pointer pointer() const;
  void on_key(int code, int scancode, int action, int mods);
  void on_button(int button, int action, int mods);

  Library library_;
  GLFWwindow* window_ = nullptr;
  std::unique_ptr<X11ClipboardOwner> clipboard_owner_;
  std::map<Cursor, GLFWcursor*> cursors_;
  Cursor cursor_ = Cursor::arrow;
  std::string title_;
  Point position_;  // the pointer's, in GLFW's screen coordinates
  // A unit is one of GLFW's screen coordinates: a pixel on X11, and a point on Wayland.
  double points_per_unit_ = 1;
  Modifiers modifiers_;
  // Whether the last key event was an auto-repeat, which GLFW does not say of a typed character.
  bool repeating_ = false;
  std::atomic<bool> needs_frame_ = false;  // for a reason other than input
};

}  // namespace linepick
