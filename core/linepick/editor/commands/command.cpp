#include <linepick/editor/commands/command.hpp>

#include <fmt/core.h>

#include <linepick/editor/actions/raising_notes.hpp>
#include <linepick/editor/actions/selection_notes.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/model/layers.hpp>

namespace linepick {

PickOptions Call::pick_options() const {
  PickOptions options = workspace.pick_options();
  options.tolerance = tolerance();
  // A screen draws a thin line wider than it is, but a script has no screen.
  if (script) options.minimum_width = 0;
  return options;
}

SegmentId Call::line_at(Point place) const {
  PickOptions options = pick_options();
  if (const auto hit = pick_line(workspace.document(), place, options)) return hit->id;

  // Try again with locked lines included, so that the message can say why nothing was picked.
  options.accept = {};
  const bool locked = pick_line(workspace.document(), place, options).has_value();
  throw Error(fmt::format("{} within {} of that point",
                          locked ? "only locked lines are" : "no line is",
                          format_length(options.tolerance, workspace.properties().unit)));
}

void CommandAction::operator()(const Call& call, const Arguments& arguments) const {
  if (perform_) return perform_(call, arguments);
  if (propose_in_background_)
    return call.editor.background_edit.start(activity_,
                                             make_background_work(call.workspace, arguments));
  submit_proposal(call.workspace, propose_(call.workspace, arguments));
}

ProposedEdit CommandAction::propose(const Workspace& workspace, const Arguments& arguments,
                                    const Progress& progress) const {
  return propose_ ? propose_(workspace, arguments)
                  : make_background_work(workspace, arguments)(progress);
}

BackgroundEdit::Work CommandAction::make_background_work(const Workspace& workspace,
                                                         const Arguments& arguments) const {
  const bool takes_all = workspace.selection.empty();
  const auto selected = workspace.selection.ids();
  return
      [propose_in_background = propose_in_background_, arguments, takes_all,
       drawing = workspace.drawing(), source = workspace.source(),
       fill_order = fill_order_for(workspace), ids = std::vector(selected.begin(), selected.end()),
       note = note_if_only_some_are_selected(workspace)](const Progress& progress) {
        ProposedEdit proposal = propose_in_background(
            {drawing, takes_all ? editable_segments(drawing) : ids, source, fill_order, progress},
            arguments);
        if (!proposal.ignores_selection) proposal.message += note;
        if (takes_all) proposal.new_lines = ProposedEdit::NewLines::stay_unselected;
        return proposal;
      };
}

std::string Command::title() const {
  return std::string(label) + (parameters().empty() ? "" : "...");
}

std::size_t Command::required_parameter_count() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      parameters(), [](const Parameter& parameter) { return !parameter.fallback; }));
}

std::string Command::usage() const {
  std::string text(id);
  for (std::size_t i = 0; i < parameters().size(); ++i)
    text.append(i == required_parameter_count() ? "[" : "")
        .append(i == 0 ? "=" : ",")
        .append(parameters()[i].symbol);
  return text + (required_parameter_count() < parameters().size() ? "]" : "");
}

}  // namespace linepick
