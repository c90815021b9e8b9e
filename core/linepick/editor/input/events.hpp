// Input events as plain values, independent of any window system. Positions are in screen points
// from the canvas's top left.
#pragma once

#include <variant>

#include <linepick/geometry/point.hpp>

namespace linepick {

struct Modifiers {
  bool shift = false;
  bool control = false;
  bool alt = false;

  friend bool operator==(Modifiers, Modifiers) = default;
};

enum class Button { left, right, middle };

// A key that types a character is that character, in lower case, on the user's own layout.
enum class Key : char32_t {
  none = 0,
  space_bar = ' ',
  escape = 0x110000,  // the named keys start just past the last Unicode code point
  enter,
  tab,
  backspace,
  del,
  left,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  f1,
  f2,
  modifier,  // Shift, Ctrl or Alt by itself
};

constexpr Key key_for(char32_t character) {
  return static_cast<Key>(character);
}

// Returns an arrow key's direction on the screen, or zero for any other key.
constexpr Point arrow_direction(Key key) {
  switch (key) {
    case Key::left: return {-1, 0};
    case Key::right: return {1, 0};
    case Key::up: return {0, -1};
    case Key::down: return {0, 1};
    default: return {};
  }
}

// The state of the pointer at an event. `seconds` is the event's time, for detecting double clicks.
struct Pointer {
  Point at{};
  Modifiers modifiers{};
  double seconds = 0;
};

struct PointerDown : Pointer {
  Button button = Button::left;
};
struct PointerUp : Pointer {
  Button button = Button::left;
};
struct PointerMove : Pointer {};
struct PointerLeft {};
struct Wheel : Pointer {
  double steps = 0;  // positive when turned away from the user
};

struct KeyDown {
  Key key = Key::none;
  Modifiers modifiers{};
  bool repeat = false;
};
struct KeyUp {
  Key key = Key::none;
  Modifiers modifiers{};
};
// A character that was typed into a text on the canvas. Its key comes first, as a `KeyDown`.
struct TextInput {
  char32_t character = 0;
};
struct FocusLost {};

using Event = std::variant<PointerDown, PointerUp, PointerMove, PointerLeft, Wheel, KeyDown, KeyUp,
                           TextInput, FocusLost>;

// A press becomes a drag once it has moved this many points.
inline constexpr double drag_threshold = 4;

constexpr bool is_double_click(const Pointer& first, const Pointer& second) {
  constexpr double max_seconds = 0.35;
  const Point moved = second.at - first.at;
  return second.seconds - first.seconds < max_seconds &&
         dot(moved, moved) < drag_threshold * drag_threshold;
}

}  // namespace linepick
