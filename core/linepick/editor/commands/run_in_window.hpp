// Runs commands in the window, and drives the forms that ask for their arguments. When a command
// throws an Error, its message goes to the status bar as an error.
#pragma once

#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick {

// Returns why a command with these needs cannot run now, or an empty string if it can.
std::string_view unmet_need(Needs needs, const Workspace& workspace);
inline bool can_run(const Command& command, const Editor& editor) {
  return unmet_need(command.needs, editor.workspace).empty();
}
inline bool is_checked(const Command& command, const Editor& editor) {
  return command.traits.checked && command.traits.checked(editor);
}

// Runs the command or, if it takes arguments, opens the form that asks for them. `repeat` is true
// if the call comes from a key that is being held down.
void run(const Command& command, Editor& editor, bool repeat = false);
// Runs the command with these arguments, and opens no form.
void run_with(const Command& command, Editor& editor, const Arguments& arguments);

// Updates the open form's preview of its command, if any field has changed.
void update_proposal(Editor& editor);
// Runs the open form's command, and returns whether the form has closed. If a field is invalid or
// the command is refused, the form stays open and shows why.
bool submit_form(Editor& editor);

}  // namespace linepick
