#include <linepick/editor/commands/commands.hpp>

namespace linepick {
namespace {

template <class Test>
const Command* find_command(Test passes) {
  for (const Menu& menu : menus()) {
    for (const auto& group : menu.groups) {
      const auto found = std::ranges::find_if(group, passes);
      if (found != group.end()) return &*found;
    }
  }
  return nullptr;
}

std::string name_of(Key key) {
  switch (key) {
    case Key::del: return "Delete";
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
  return fmt::format("{}{}{}", shortcut.modifiers.control ? "Ctrl+" : "",
                     shortcut.modifiers.shift ? "Shift+" : "", name_of(shortcut.key));
}

const Command* command_for(const KeyDown& key) {
  if (key.key == Key::none) return nullptr;
  return find_command([&](const Command& command) {
    return std::ranges::count(command.shortcuts, Shortcut{key.key, key.modifiers}) > 0;
  });
}

const Command& command_named(std::string_view name) {
  const Command* found = find_command([&](const Command& command) { return command.name == name; });
  if (found == nullptr) throw std::logic_error(fmt::format("there is no command {}", name));
  return *found;
}

bool can_run(const Command& command, const Editor& editor) {
  switch (command.needs) {
    case Needs::selection: return !editor.space.selection.empty();
    case Needs::token: return editor.space.token().has_value();
    case Needs::undo: return editor.space.document().history().next_undo() != nullptr;
    case Needs::redo: return editor.space.document().history().next_redo() != nullptr;
    default: return true;
  }
}

void run(const Command& command, Editor& editor, bool repeat) {
  if (repeat && !command.repeats) return;
  // In the middle of a drag, Undo takes back the drag and no more.
  const bool dragging = editor.holds_pointer();
  if (!command.leaves_gesture && editor.cancel_gesture() && dragging &&
      command.needs == Needs::undo)
    return;
  if (!can_run(command, editor)) return;
  try {
    command.action({editor, editor.space, repeat ? UndoStep::same_as_last : UndoStep::own});
  } catch (const Error& error) {
    editor.space.say_not_done(error);
  } catch (const std::bad_alloc& failure) {
    editor.space.say_not_done(failure);
  }
}

}  // namespace linepick
