// The Path menu: joining, breaking and trimming paths, editing arcs, and the commands Check and
// Fix, which find and repair faults such as gaps and doubled lines.
#include <fmt/core.h>

#include <linepick/edit/paths/arc_fitting.hpp>
#include <linepick/edit/paths/curve_shaping.hpp>
#include <linepick/edit/paths/cutting.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick::menu_definitions {
namespace {

void join(const Call& call) {
  Workspace& workspace = call.workspace;
  if (!submit_or_notify(workspace, join_paths(workspace.drawing(), workspace.selection.line_ids()),
                        "No free ends touch on one layer. Check can close small gaps."))
    return;
  const std::size_t paths = paths_of(workspace.drawing(), workspace.selection.line_ids()).size();
  workspace.notice.say("Joined into " + format_count(paths, "path"));
}

CommandAction cutting(Edit (*cut)(const Document&, std::span<const SegmentId>),
                      const char* if_nothing_changes) {
  return [=](const Call& call) {
    submit_and_select(call.workspace,
                      cut(call.workspace.document(), call.workspace.selection.line_ids()),
                      if_nothing_changes);
  };
}

void turn_into_straight_lines(const Call& call) {
  submit_or_notify(call.workspace,
                   straighten(call.workspace.drawing(), call.workspace.selection.line_ids()),
                   "No curve is selected");
}

void fit_arcs_within(const Call& call, double tolerance) {
  Workspace& workspace = call.workspace;
  const SegmentId first_new = workspace.drawing().id_limit();
  if (!submit_and_select(
          workspace, fit_arcs(workspace.drawing(), workspace.selection.line_ids(), tolerance),
          "No lines lie that near to an arc. A hole with few sides needs a wider tolerance."))
    return;
  std::size_t circles = 0;
  std::size_t arcs = 0;
  for (SegmentId id = first_new; id < workspace.drawing().id_limit(); ++id) {
    if (starts_line(workspace.drawing(), id))
      ++(is_a_loop(workspace.drawing(), id) ? circles : arcs);
  }
  const SelectionSummary& summary = workspace.selection.summary();
  workspace.notice.say(
      fmt::format("Made {} and {}{}", format_count(circles, "circle"), format_count(arcs, "arc"),
                  summary.lines > summary.curves ? ". A wider tolerance may find more." : ""));
}

double default_tolerance(Editor& editor) {
  return default_gap(editor.workspace.drawing());
}

void set_diameter(const Call& call, double diameter) {
  if (diameter <= 0) throw Error("a diameter must be more than 0");
  const auto resized = [&](const Arc& arc) {
    return arc.is_circular() ? std::optional(with_radii(arc, Point{diameter, diameter} / 2))
                             : std::nullopt;
  };
  if (!change_selected_arcs(call.workspace, "Diameter", resized))
    throw Error(
        "no circle or arc is selected. Fit Arcs makes a circle of one that is drawn in parts");
}

double current_diameter(Editor& editor) {
  const auto arc = first_selected_arc(editor.workspace);
  return arc ? 2 * arc->radii().x : 1;
}

void move_centre_to(const Call& call, double x, double y) {
  Workspace& workspace = call.workspace;
  const auto arc = first_selected_arc(workspace);
  if (workspace.selection.summary().lines > 1 || !arc)
    throw Error("select one circle, arc or ellipse");
  workspace.submit(transform_lines(workspace.document(), workspace.selection.segments(),
                                   Motion::of_point(arc->centre(), {x, y}),
                                   workspace.settings.keep_joints, "Move"));
}

void set_angles(const Call& call, double from, double to) {
  Workspace& workspace = call.workspace;
  if (workspace.selection.summary().lines > 1 || !first_selected_arc(workspace) ||
      is_a_loop(workspace.drawing(), workspace.selection.line_ids().front()))
    throw Error("select one arc. To make one of a circle, split it");
  change_selected_arcs(workspace, "Angles", [&](const Arc& arc) {
    return with_angles(arc, {from, to}, workspace.properties().y_up);
  });
}

bool fixes_near_misses(const Editor& editor) {
  return editor.checker.chosen.has(Fault::near_miss);
}

void toggle_near_misses(const Call& call) {
  call.editor.checker.chosen.set(Fault::near_miss, !fixes_near_misses(call.editor));
}

}  // namespace

// clang-format off
Menu path_menu() {
  return {"Path", {{
    {"join", "Join", {ctrl('j')}, Needs::lines, join,
     "Strings together paths on one layer whose ends are at the very same point."},
    {"break-loose", "Break Loose", {ctrl('b')}, Needs::lines, break_loose,
     "Parts the selection from the rest of its paths."},
    {"break-into-lines", "Break into Lines", {ctrl_shift('b')}, Needs::lines,
     break_into_lines, "Makes each selected line a path of its own."},
    {"reverse", "Reverse", {ctrl_shift('r')}, Needs::lines, reverse_paths,
     "Turns round the direction in which a machine draws the paths."},
  }, {
    {"split-at-crossings", "Split at Crossings", {shift('k')}, Needs::lines,
     cutting(split_at_crossings, "Nothing crosses the selection"),
     "Parts the selected lines wherever another line meets them."},
    {"trim-ends", "Trim Ends to Crossings", {shift('x')}, Needs::lines,
     cutting(trim_ends, "No selected end reaches past a crossing"),
     "Cuts each selected free end back to its first crossing."},
  }, {
    {"fit-arcs", "Fit Arcs", {}, Needs::lines,
     {fit_arcs_within, takes::size("D", "Tolerance").prefilled_with(default_tolerance)},
     "Makes arcs of straight lines, and circles of closed paths, that stay within D of them."},
    {"straighten", "Turn into Straight Lines", {}, Needs::lines, turn_into_straight_lines,
     "Makes each selected curve a run of short straight lines."},
    {"diameter", "Diameter", {}, Needs::lines,
     {set_diameter, takes::size("D", "Diameter").prefilled_with(current_diameter)},
     "Makes each selected circle or arc this far across, about its own centre."},
    {"centre", "Move Centre To", {}, Needs::lines,
     {move_centre_to, takes::length("X", "x"), takes::length("Y", "y")},
     "Moves one circle, arc or ellipse so that its centre is there.", unlisted()},
    {"angles", "Arc Angles", {}, Needs::lines,
     {set_angles, takes::degrees("FROM", "From"), takes::degrees("TO", "To")},
     "Makes one arc run counter-clockwise between these angles, as it is seen.", unlisted()},
  }, {
    {"check", "Check", {ctrl('k')}, Needs::nothing,
     [](const Call& call) { call.editor.checker.shown ^= true; },
     "Finds gaps, doubled lines, open ends and more.",
     {.is_step = false, .checked = [](const Editor& editor) { return editor.checker.shown; }}},
    {"fix", "Fix", {ctrl_shift('k')}, Needs::nothing,
     [](const Call& call) { call.editor.checker.fix_chosen(); },
     "Closes gaps, drops doubled lines and joins paths, in the whole drawing."},
    {"fix-near-misses", "Fix Near Misses Too", {}, Needs::nothing, toggle_near_misses,
     "Whether Fix also takes an end to the middle of a line that it just misses.",
     {.in_menu = false, .checked = fixes_near_misses}},
    {"gap", "Widest Gap", {}, Needs::nothing,
     {[](const Call& call, double gap) { call.editor.checker.set_gap(gap); },
      takes::size("G", "Gaps up to").prefilled_with([](Editor& editor) { return editor.checker.gap(); })},
     "Sets the widest gap that Check and Fix look for.", unlisted()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
