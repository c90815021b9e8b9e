#include <linepick/editor/commands/run_in_window.hpp>

#include <chrono>
#include <utility>

#include <linepick/editor/workspace/notice.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// Cancels any gesture, and selects everything if the command calls for that. Returns whether the
// command should then run.
bool prepare_to_run(const Command& command, Editor& editor) {
  const bool dragging = editor.input.holds_pointer();
  const bool cancelled = !command.traits.keeps_gesture && editor.cancel_gesture();
  // In the middle of a drag, Undo cancels the drag and does nothing more.
  if (cancelled && dragging && command.needs == Needs::undo) return false;
  Selection& selection = editor.workspace.selection;
  if (command.needs == Needs::selection_or_all && selection.empty()) selection.set_all();
  return can_run(command, editor);
}

void ask_which_is_meant(const Ambiguity& ambiguity, Editor& editor, const Arguments& arguments) {
  Question question{ambiguity.question, {ambiguity.reason}, {}};
  for (const auto& [label, id] : ambiguity.choices) {
    const Command& command = command_with_id(id);
    question.answers.push_back(
        {label, [&command, &editor, arguments] { run_with(command, editor, arguments); }});
  }
  question.answers.push_back({"Cancel"});
  editor.dialogs.question = std::move(question);
}

void perform(const Command& command, const Call& call, const Arguments& arguments) {
  call.workspace.notice.clear();
  try_or_report(call.workspace.notice, [&] {
    try {
      command.action(call, arguments);
    } catch (const Ambiguity& ambiguity) {
      ask_which_is_meant(ambiguity, call.editor, arguments);
    }
  });
}

ArgumentForm make_form(const Command& command, Editor& editor) {
  ArgumentForm form{&command};
  const auto last = editor.last_typed.find(&command);
  for (const Parameter& parameter : command.parameters()) {
    std::string text(parameter.example);
    if (parameter.suggest) text = parameter.suggest(editor.workspace);
    if (last != editor.last_typed.end()) text = last->second[form.texts.size()];
    if (parameter.current) text = parameter.current(editor);
    form.texts.push_back(std::move(text));
  }
  return form;
}

// Parses the fields. If one is invalid, this throws an Error and leaves `faulty_field` naming it.
Arguments read_form(ArgumentForm& form, const Workspace& workspace) {
  Arguments arguments;
  for (const Parameter& parameter : form.command->parameters()) {
    form.faulty_field = arguments.size();
    arguments.push_back(parameter.read(form.texts[arguments.size()], workspace));
  }
  form.faulty_field = 0;
  return arguments;
}

// Estimates whether a preview can keep up with typing. An integer argument may be a number of
// copies, so it multiplies the estimate.
bool is_quick_to_preview(const Workspace& workspace, const Arguments& arguments) {
  auto segments = static_cast<double>(workspace.selection.size() + 1);
  for (const Argument& argument : arguments) {
    if (const int* const count = std::get_if<int>(&argument)) segments *= *count;
  }
  constexpr std::size_t max_selected = 50'000;
  constexpr double max_previewed = 200'000;
  return workspace.selection.size() <= max_selected && segments <= max_previewed &&
         static_cast<double>(workspace.drawing().size()) <= max_previewed;
}

// Returns a progress callback that abandons a preview which turns out to be slow after all.
Progress cancel_after_deadline() {
  using std::chrono::steady_clock;
  return [deadline = steady_clock::now() + std::chrono::milliseconds(250)](double /*fraction*/) {
    if (steady_clock::now() > deadline) throw Cancelled{};
  };
}

}  // namespace

std::string_view unmet_need(Needs needs, const Workspace& workspace) {
  const History& history = workspace.document().history();
  switch (needs) {
    case Needs::selection: return workspace.selection.empty() ? "nothing is selected" : "";
    case Needs::lines:
      if (workspace.selection.empty()) return unmet_need(Needs::selection, workspace);
      if (!workspace.selection.line_ids().empty()) return "";
      return workspace.selection.summary().content.total() > 0
                 ? "no lines are selected"
                 : "only fills are selected, and no lines";
    case Needs::lines_text_or_pen:
      return workspace.selection.summary().text_color ? ""
                                                      : unmet_need(Needs::lines_or_pen, workspace);
    case Needs::lines_or_pen:
      return workspace.selection.empty() ? "" : unmet_need(Needs::lines, workspace);
    case Needs::token: return workspace.token() ? "" : "there is no token";
    case Needs::picture: return workspace.drawing().setup().underlay ? "" : "there is no picture";
    case Needs::undo: return history.next_undo() != nullptr ? "" : "there is nothing to undo";
    case Needs::redo: return history.next_redo() != nullptr ? "" : "there is nothing to redo";
    default: return "";
  }
}

void run(const Command& command, Editor& editor, bool repeat) {
  if ((repeat && !command.traits.repeats) || !prepare_to_run(command, editor)) return;
  if (command.parameters().empty()) {
    perform(command, {editor, editor.workspace, repeat ? UndoStep::same_as_last : UndoStep::own},
            {});
  } else {
    editor.dialogs.arguments = make_form(command, editor);
  }
}

void run_with(const Command& command, Editor& editor, const Arguments& arguments) {
  if (prepare_to_run(command, editor)) perform(command, {editor, editor.workspace}, arguments);
}

void update_proposal(Editor& editor) {
  ArgumentForm& form = *editor.dialogs.arguments;
  const CommandAction& action = form.command->action;
  if (form.proposed_for == form.texts) return;
  // This also clears the last error and preview.
  form = {.command = form.command, .texts = form.texts, .proposed_for = form.texts};
  const auto& outcome_of = form.command->traits.outcome;
  if (!action.can_propose() && !outcome_of) return;
  try {
    const Arguments arguments = read_form(form, editor.workspace);
    if (outcome_of) {
      form.outcome = "Result: " + outcome_of(editor.workspace, arguments);
      return;
    }
    // This text stays if the preview is skipped or runs out of time.
    form.outcome = "that is too large to show beforehand";
    if (!is_quick_to_preview(editor.workspace, arguments)) return;
    ProposedEdit proposal = action.propose(editor.workspace, arguments, cancel_after_deadline());
    if (proposal.has_preview)
      form.edit_preview = preview_edit(editor.workspace.drawing(), proposal.edit);
    form.outcome = proposal.message.empty() ? "" : "Result: " + proposal.message;
    form.needs_warning = proposal.needs_warning;
  } catch (const Cancelled&) {
    form.needs_warning = false;
  } catch (const Ambiguity& ambiguity) {
    form.outcome = ambiguity.reason + " You will be asked which it is";
    form.needs_warning = true;
  } catch (const Error& error) {
    form.outcome = error.what();
    form.needs_warning = true;
  }
}

bool submit_form(Editor& editor) {
  ArgumentForm form = *std::exchange(editor.dialogs.arguments, std::nullopt);
  const Command& command = *form.command;
  Notice& notice = editor.workspace.notice;
  notice.clear();
  try_or_report(notice, [&] { run_with(command, editor, read_form(form, editor.workspace)); });
  if (!notice.is_error()) {
    editor.last_typed[&command] = form.texts;
    return true;
  }
  form.error_message = notice.message();
  editor.dialogs.arguments = std::move(form);
  return false;
}

}  // namespace linepick
