#include "window/window.hpp"

#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <glad/gl.h>

#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

#include "window/x11_clipboard.hpp"

namespace linepick {
namespace {

constexpr Point default_size{1280, 800};
constexpr Point min_size{800, 520};

// LINEPICK_SCALE overrides the scale, for desktops that do not report theirs.
double display_scale(float desktop_scale) {
  const char* const asked = std::getenv("LINEPICK_SCALE");
  return std::clamp(parse_number(asked != nullptr ? asked : "").value_or(desktop_scale), 0.5, 4.0);
}

// This is asked at run time, because the library may be newer than the header that was compiled
// against. For the same reason, this file spells out the constants of GLFW 3.4.
bool glfw_is_at_least_3_4() {
  int major = 0;
  int minor = 0;
  glfwGetVersion(&major, &minor, nullptr);
  return std::pair{major, minor} >= std::pair{3, 4};
}

bool on_wayland() {
  // Before 3.4, each build of GLFW supports only one window system.
  if (!glfw_is_at_least_3_4())
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
  constexpr int wayland = 0x00060003;
  const auto platform = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "glfwGetPlatform"));
  return platform != nullptr && platform() == wayland;
}

Modifiers modifiers_of(int mods) {
  return {(mods & GLFW_MOD_SHIFT) != 0, (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          (mods & GLFW_MOD_ALT) != 0};
}

// Returns the GLFW_MOD bit that holding this key sets, or 0 for a key that is not a modifier here.
int modifier_bit(int code) {
  if (code == GLFW_KEY_LEFT_SHIFT || code == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
  if (code == GLFW_KEY_LEFT_CONTROL || code == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
  return code == GLFW_KEY_LEFT_ALT ? GLFW_MOD_ALT : 0;
}

// GLFW's key codes are positions on a US keyboard, so a letter is found from the name that the
// user's layout gives the key. A layout with no Latin letters falls back to the US position.
Key letter_of(int code, int scancode) {
  const char* const name = glfwGetKeyName(code, scancode);
  if (name != nullptr && is_letter(*name)) return key_for(static_cast<char32_t>(to_lower(*name)));
  // In UTF-8, a first byte of 0xCE or more means Greek, Cyrillic or a later script.
  const bool other_script = name != nullptr && static_cast<unsigned char>(*name) >= 0xCE;
  if (!other_script || code < GLFW_KEY_A || code > GLFW_KEY_Z) return Key::none;
  return key_for(static_cast<char32_t>(code - GLFW_KEY_A + 'a'));
}

Key key_of(int code, int scancode) {
  switch (code) {
    case GLFW_KEY_SPACE: return Key::space_bar;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_F1: return Key::f1;
    case GLFW_KEY_F2: return Key::f2;
    default: return modifier_bit(code) != 0 ? Key::modifier : letter_of(code, scancode);
  }
}

Window& owner(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Library::Library() {
  if (glfwInit() == GLFW_TRUE) return;
  throw Error(
      "the editor needs a display, and there is none.\n"
      "These commands need none: info, convert, edit, pick, walk, clearance, route, check. "
      "See linepick --help");
}

Window::Library::~Library() {
  glfwTerminate();
}

Window::Window() {
  float desktop_scale = 1;
  Point size = default_size;
  GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
  if (monitor != nullptr) glfwGetMonitorContentScale(monitor, &desktop_scale, nullptr);
  // GLFW's unit for a window's size is the pixel on X11, and the point on Wayland.
  const double pixels_per_unit = on_wayland() ? desktop_scale : 1;
  const double units_per_point = display_scale(desktop_scale) / pixels_per_unit;
  size = size * units_per_point;
  if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
    size = {std::min(size.x, mode->width / pixels_per_unit),
            std::min(size.y, mode->height / pixels_per_unit)};
  }

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "linepick");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "linepick");
  constexpr int wayland_app_id = 0x00026001;
  if (glfw_is_at_least_3_4()) glfwWindowHintString(wayland_app_id, "linepick");
  window_ = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), "linepick",
                             nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    throw Error("the editor needs OpenGL 3.3, which this display does not offer");
  }

  const Point smallest = min_size * units_per_point;
  glfwSetWindowSizeLimits(window_, static_cast<int>(std::min(smallest.x, size.x)),
                          static_cast<int>(std::min(smallest.y, size.y)), GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  glfwSwapInterval(1);
  cursors_ = {{Cursor::arrow, nullptr},
              {Cursor::crosshair, glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR)},
              {Cursor::text, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
              {Cursor::hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)}};
  glfwGetCursorPos(window_, &position_.x, &position_.y);
  measure();
  install_callbacks();
}

// GLFW passes its clipboard text to the desktop's clipboard manager as it shuts down. Giving it the
// copied drawing lets that outlive the program, provided that it fits in one X11 request.
Window::~Window() {
  constexpr std::size_t longest_request = 4'000'000;
  if (clipboard_owner_ && clipboard_owner_->svg().size() < longest_request &&
      clipboard_owner_->owns_clipboard())
    set_clipboard(clipboard_owner_->svg().c_str());
}

void Window::install_callbacks() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    owner(window).position_ = {x, y};
    owner(window).input.emplace_back(PointerMove{owner(window).pointer()});
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) owner(window).input.emplace_back(PointerLeft{});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int mods) {
    owner(window).on_button(button, action, mods);
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*sideways*/, double steps) {
    owner(window).input.emplace_back(Wheel{owner(window).pointer(), steps});
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int scancode, int action, int mods) {
    owner(window).on_key(code, scancode, action, mods);
  });
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned int character) {
    owner(window).input.emplace_back(TypedCharacter{character, owner(window).repeating_});
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
    if (focused == GLFW_FALSE) owner(window).input.emplace_back(FocusLost{});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0) owner(window).input.emplace_back(DroppedFile{paths[0]});
  });
  glfwSetWindowCloseCallback(
      window_, [](GLFWwindow* window) { owner(window).input.emplace_back(CloseRequested{}); });
  const auto request_frame = [](GLFWwindow* window, auto... /*details*/) {
    owner(window).needs_frame_ = true;
  };
  glfwSetWindowRefreshCallback(window_, request_frame);
  glfwSetFramebufferSizeCallback(window_, request_frame);
  glfwSetWindowContentScaleCallback(window_, request_frame);
}

Pointer Window::pointer() const {
  // The scale is cached, because asking GLFW for sizes takes a round trip to the X server, which is
  // too slow to make for every motion.
  return {position_ * points_per_unit_, modifiers_, glfwGetTime()};
}

void Window::on_button(int button, int action, int mods) {
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  modifiers_ = modifiers_of(mods);
  const Button which =
      std::array{Button::left, Button::right, Button::middle}[static_cast<std::size_t>(button)];
  if (action == GLFW_PRESS) {
    input.emplace_back(PointerDown{pointer(), which});
  } else {
    input.emplace_back(PointerUp{pointer(), which});
  }
}

void Window::on_key(int code, int scancode, int action, int mods) {
  // On X11, the event for a modifier key reports the modifiers as they were before it.
  modifiers_ =
      modifiers_of(action == GLFW_RELEASE ? mods & ~modifier_bit(code) : mods | modifier_bit(code));
  repeating_ = action == GLFW_REPEAT;
  const Key key = key_of(code, scancode);
  if (key == Key::none) return;
  if (action == GLFW_RELEASE) {
    input.emplace_back(KeyUp{key, modifiers_});
  } else {
    input.emplace_back(KeyDown{key, modifiers_, repeating_});
  }
}

// Under Wayland, presenting a frame itself causes an event. If every event ended the wait, the
// program would never be idle.
void Window::wait(double seconds) {
  const double deadline = glfwGetTime() + seconds;
  glfwPollEvents();
  while (!needs_frame_.exchange(false) && input.empty()) {
    const double left = deadline - glfwGetTime();
    if (left <= 0) return;
    if (left == infinity) {
      glfwWaitEvents();
    } else {
      glfwWaitEventsTimeout(left);
    }
  }
}

void Window::wake() {
  needs_frame_ = true;
  glfwPostEmptyEvent();
}

Screen Window::measure() {
  int width = 0;
  int height = 0;
  int width_in_units = 0;
  float desktop_scale = 1;
  glfwGetFramebufferSize(window_, &width, &height);
  glfwGetWindowSize(window_, &width_in_units, nullptr);
  glfwGetWindowContentScale(window_, &desktop_scale, nullptr);

  const Screen screen{{std::max<double>(width, 1), std::max<double>(height, 1)},
                      display_scale(desktop_scale)};
  points_per_unit_ = screen.points().x / std::max(width_in_units, 1);
  return screen;
}

void Window::present() {
  glfwSwapBuffers(window_);
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
  if (std::exchange(cursor_, cursor) != cursor) glfwSetCursor(window_, cursors_[cursor]);
}

std::string Window::paste() const {
  if (on_wayland()) return clipboard();
  if (clipboard_owner_ && clipboard_owner_->owns_clipboard()) return clipboard_owner_->svg();
  // The clipboard's owner may be GLFW itself, after a copy from a text field, so GLFW must go on
  // handling events while the reply is awaited.
  return read_x11_clipboard(glfwPollEvents);
}

void Window::copy(const std::string& svg) {
  if (on_wayland()) return set_clipboard(svg.c_str());
  clipboard_owner_ = std::make_unique<X11ClipboardOwner>(svg);
}

const char* Window::clipboard() {
  const char* const text = glfwGetClipboardString(nullptr);
  return text != nullptr ? text : "";
}

void Window::set_clipboard(const char* text) {
  glfwSetClipboardString(nullptr, text);
}

}  // namespace linepick
