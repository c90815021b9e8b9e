// Everything that a menu item or a shortcut can do. The menus and the keyboard both read this
// table, so they cannot disagree.
#pragma once

#include <linepick/editor/editor.hpp>

namespace linepick {

struct Shortcut {
  Key key = Key::none;
  Modifiers modifiers{};

  friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

// As a menu shows it: "Ctrl+Shift+Z".
std::string describe(const Shortcut& shortcut);

// What a command is given.
struct Call {
  Editor& editor;
  Workspace& space;
  UndoStep step;
};

enum class Needs { nothing, selection, token, undo, redo };

struct Command {
  std::string_view name;
  std::array<Shortcut, 2> shortcuts;
  void (*action)(const Call&);
  Needs needs = Needs::nothing;
  bool repeats = false;         // while its key is held
  bool leaves_gesture = false;  // a drag in progress goes on
  bool (*checked)(const Editor&) = nullptr;
};

struct Menu {
  std::string_view name;
  std::vector<std::vector<Command>> groups;
};

const std::vector<Menu>& menus();

// Null if there is none.
const Command* command_for(const KeyDown& key);
// There must be one.
const Command& command_named(std::string_view name);

bool can_run(const Command& command, const Editor& editor);
void run(const Command& command, Editor& editor, bool repeat = false);

}  // namespace linepick
