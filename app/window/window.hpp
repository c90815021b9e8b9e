// The GLFW window and its OpenGL context.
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

  // Fills `input`, waiting at most so many seconds for something to happen.
  void wait(double seconds);
  // Ends a wait, from any thread.
  void wake();

  Screen measure();
  void present();
  void set_title(const std::string& title);
  void set_cursor(Cursor cursor);

  // For drawings, as SVG.
  std::string paste() const;
  void copy(const std::string& svg);
  // For text fields.
  static const char* clipboard();
  static void set_clipboard(const char* text);

 private:
  // Shutting GLFW down also destroys its windows and cursors.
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
  Point position_;  // of the pointer, in GLFW's units
  double points_per_unit_ = 1;
  Modifiers modifiers_;
  bool repeating_ = false;
  std::atomic<bool> needs_frame_ = false;  // by something other than input, since the last wait
};

}  // namespace linepick
