#include <linepick/editor/commands/command.hpp>

#include <fmt/core.h>

#include <linepick/editor/cautions.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick {

SegmentId Call::line_at(Point place) const {
  PickOptions options = space.pick_options();
  options.tolerance = tolerance();
  // A screen draws a thin line wider than it is, but a script has no screen.
  if (script) options.minimum_width = 0;
  if (const auto hit = pick_line(space.document(), place, options)) return hit->id;

  // Try again with locked lines included, so that the message can say why nothing was picked.
  options.accept = {};
  const bool locked = pick_line(space.document(), place, options).has_value();
  throw Error(fmt::format("{} within {} of that point",
                          locked ? "only locked lines are" : "no line is",
                          format_length(options.tolerance, space.properties().unit)));
}

void Operation::operator()(const Call& call, const Arguments& arguments) const {
  if (perform_) return perform_(call, arguments);
  if (propose_in_background_)
    return call.editor.slow_edit.start(activity_, make_background_work(call.space, arguments));
  carry_out(call.space, propose_(call.space, arguments));
}

Proposal Operation::propose(const Workspace& space, const Arguments& arguments,
                            const Progress& progress) const {
  return propose_ ? propose_(space, arguments) : make_background_work(space, arguments)(progress);
}

SlowEdit::Work Operation::make_background_work(const Workspace& space,
                                               const Arguments& arguments) const {
  const bool takes_all = space.selection.empty();
  const auto selected = space.selection.ids();
  return [propose_in_background = propose_in_background_, arguments, takes_all,
          drawing = space.drawing(), source = space.source(),
          ids = std::vector(selected.begin(), selected.end()),
          note = note_if_only_some_are_selected(space)](const Progress& progress) {
    Proposal proposal = propose_in_background(
        {drawing, takes_all ? editable_ids(drawing) : ids, source, progress}, arguments);
    proposal.words += note;
    if (takes_all) proposal.new_lines = Proposal::NewLines::are_left;
    return proposal;
  };
}

std::string Command::title() const {
  return std::string(label) + (parameters().empty() ? "" : "...");
}

std::size_t Command::needed_parameters() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      parameters(), [](const Parameter& parameter) { return !parameter.fallback; }));
}

std::string Command::usage() const {
  std::string text(id);
  for (std::size_t i = 0; i < parameters().size(); ++i)
    text.append(i == needed_parameters() ? "[" : "")
        .append(i == 0 ? "=" : ",")
        .append(parameters()[i].symbol);
  return text + (needed_parameters() < parameters().size() ? "]" : "");
}

}  // namespace linepick
