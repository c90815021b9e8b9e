#include <linepick/editor/commands/shortcut.hpp>

namespace linepick {
namespace {

std::string key_name(Key key) {
  switch (key) {
    case Key::del: return "Delete";
    case Key::backspace: return "Backspace";
    case Key::home: return "Home";
    case Key::end: return "End";
    case Key::page_up: return "Page Up";
    case Key::page_down: return "Page Down";
    case Key::f1: return "F1";
    case Key::f2: return "F2";
    default: break;
  }
  const auto typed = static_cast<char>(key);
  return {typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed};
}

}  // namespace

std::string describe(const Shortcut& shortcut) {
  if (shortcut.key == Key::none) return "";
  return std::string(shortcut.modifiers.control ? "Ctrl+" : "") +
         (shortcut.modifiers.shift ? "Shift+" : "") + key_name(shortcut.key);
}

}  // namespace linepick
