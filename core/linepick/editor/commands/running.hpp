// Runs commands in the window. What cannot be done is refused with a notice.
#pragma once

#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick {

// Why it cannot run now, as the cause of an Error. Empty if it can.
std::string_view unmet_need(Needs needs, const Workspace& space);
inline bool can_run(const Command& command, const Editor& editor) {
  return unmet_need(command.needs, editor.space).empty();
}
inline bool is_checked(const Command& command, const Editor& editor) {
  return command.traits.checked && command.traits.checked(editor);
}

// If it takes arguments, this opens the form that asks for them.
void run(const Command& command, Editor& editor, bool repeat = false);
void run_with(const Command& command, Editor& editor, const Arguments& arguments);

// Works out what the open form's command would do, if its fields have changed.
void update_proposal(Editor& editor);
// Runs that command. If a field will not do, or it is refused, the form stays open and says why.
bool submit_form(Editor& editor);

}  // namespace linepick
