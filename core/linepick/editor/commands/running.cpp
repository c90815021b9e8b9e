#include <linepick/editor/commands/running.hpp>

#include <linepick/editor/refusal.hpp>

namespace linepick {
namespace {

// Returns whether the command is to go ahead.
bool make_way_for(const Command& command, Editor& editor) {
  const bool dragging = editor.holds_pointer();
  const bool cancelled = !command.traits.leaves_gesture && editor.cancel_gesture();
  // In the middle of a drag, Undo takes back the drag and no more.
  if (cancelled && dragging && command.needs == Needs::undo) return false;
  return can_run(command, editor);
}

void perform(const Command& command, const Call& call, const Arguments& arguments) {
  call.space.notice.clear();
  or_refuse(call.space.notice, [&] { command.operation(call, arguments); });
}

ArgumentForm form_for(const Command& command, Editor& editor) {
  ArgumentForm form{&command};
  const auto last = editor.last_typed.find(&command);
  for (const Parameter& parameter : command.parameters()) {
    std::string text(last != editor.last_typed.end() ? last->second[form.texts.size()]
                                                     : parameter.example);
    if (parameter.current) text = parameter.current(editor);
    form.texts.push_back(std::move(text));
  }
  return form;
}

}  // namespace

std::string_view unmet_need(Needs needs, const Workspace& space) {
  const History& history = space.document().history();
  switch (needs) {
    case Needs::selection: return space.selection.empty() ? "nothing is selected" : "";
    case Needs::token: return space.token() ? "" : "there is no token";
    case Needs::undo: return history.next_undo() != nullptr ? "" : "there is nothing to undo";
    case Needs::redo: return history.next_redo() != nullptr ? "" : "there is nothing to redo";
    default: return "";
  }
}

void run(const Command& command, Editor& editor, bool repeat) {
  if ((repeat && !command.traits.repeats) || !make_way_for(command, editor)) return;
  if (command.parameters().empty()) {
    perform(command, {editor, editor.space, repeat ? UndoStep::same_as_last : UndoStep::own}, {});
  } else {
    editor.dialogs.arguments = form_for(command, editor);
  }
}

void run_with(const Command& command, Editor& editor, const Arguments& arguments) {
  if (make_way_for(command, editor)) perform(command, {editor, editor.space}, arguments);
}

bool submit_form(Editor& editor) {
  ArgumentForm& form = *editor.dialogs.arguments;
  const Command& command = *form.command;
  Arguments arguments;
  try {
    for (const Parameter& parameter : command.parameters())
      arguments.push_back(parameter.read(form.texts[arguments.size()], editor.space));
  } catch (const Error& error) {
    form.complaint = error.what();
    form.faulty_field = arguments.size();
    return false;
  }
  editor.last_typed[&command] = form.texts;
  editor.dialogs.arguments.reset();
  run_with(command, editor, arguments);
  return true;
}

}  // namespace linepick
