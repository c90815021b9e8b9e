// Keyboard shortcuts, and the functions with which the table's rows spell them: `ctrl_shift('z')`.
#pragma once

#include <array>
#include <string>

#include <linepick/editor/input/events.hpp>

namespace linepick {

struct Shortcut {
  Key key = Key::none;
  Modifiers modifiers{};

  friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

// A command has up to two shortcuts. Menus show the first.
using Shortcuts = std::array<Shortcut, 2>;

// Returns the text that a menu shows, such as "Ctrl+Shift+Z".
std::string describe(const Shortcut& shortcut);

namespace keys {

constexpr Shortcut plain(Key key) {
  return {key};
}
constexpr Shortcut shift(Key key) {
  return {key, {.shift = true}};
}
constexpr Shortcut ctrl(Key key) {
  return {key, {.control = true}};
}
constexpr Shortcut ctrl_shift(Key key) {
  return {key, {.shift = true, .control = true}};
}

constexpr Shortcut plain(char character) {
  return plain(key_for(static_cast<char32_t>(character)));
}
constexpr Shortcut shift(char character) {
  return shift(plain(character).key);
}
constexpr Shortcut ctrl(char character) {
  return ctrl(plain(character).key);
}
constexpr Shortcut ctrl_shift(char character) {
  return ctrl_shift(plain(character).key);
}

}  // namespace keys

}  // namespace linepick
