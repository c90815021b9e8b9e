#include <numeric>

#include <linepick/edit/cutting.hpp>
#include <linepick/edit/joining.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::rows {
namespace {

bool submit_or_say(Workspace& space, Edit edit, const char* if_nothing_changes) {
  const bool changed = space.submit(std::move(edit));
  if (!changed && !space.notice.is_refusal()) space.notice.say(if_nothing_changes);
  return changed;
}

void join(const Call& call) {
  Workspace& space = call.space;
  if (!submit_or_say(space, detail::join_paths(space.drawing(), space.selection.ids()),
                     "No free ends touch on one layer. Check can close small gaps."))
    return;
  const std::size_t paths = paths_of(space.drawing(), space.selection.ids()).size();
  space.notice.say("Joined into " + format_count(paths, "path"));
}

// The new pieces join the selection.
Operation cutting(Edit (*cut)(const Document&, std::span<const SegmentId>),
                  const char* if_nothing_changes) {
  return [=](const Call& call) {
    Workspace& space = call.space;
    const SegmentId first_new = space.drawing().id_limit();
    submit_or_say(space, cut(space.document(), space.selection.ids()), if_nothing_changes);
    std::vector<SegmentId> pieces(space.drawing().id_limit() - first_new);
    std::iota(pieces.begin(), pieces.end(), first_new);
    space.selection.add(std::move(pieces));
  };
}

bool fixes_near_misses(const Editor& editor) {
  return editor.checker.chosen.has(Fault::near_miss);
}

void switch_near_misses(const Call& call) {
  call.editor.checker.chosen.set(Fault::near_miss, !fixes_near_misses(call.editor));
}

}  // namespace

// clang-format off
Menu path_menu() {
  return {"Path", {{
    {"join", "Join", {ctrl('j')}, Needs::selection, join,
     "Strings together paths on one layer whose ends are at the very same point."},
    {"break-loose", "Break Loose", {ctrl('b')}, Needs::selection, detail::break_loose,
     "Parts the selection from the rest of its paths."},
    {"break-into-lines", "Break into Lines", {ctrl_shift('b')}, Needs::selection,
     detail::break_into_lines, "Makes each selected line a path of its own."},
    {"reverse", "Reverse", {ctrl_shift('r')}, Needs::selection, detail::reverse_paths,
     "Turns round the direction in which a machine draws the paths."},
  }, {
    {"split-at-crossings", "Split at Crossings", {shift('k')}, Needs::selection,
     cutting(detail::split_at_crossings, "Nothing crosses the selection"),
     "Parts the selected lines wherever another line meets them."},
    {"trim-ends", "Trim Ends to Crossings", {shift('x')}, Needs::selection,
     cutting(detail::trim_ends, "No selected end reaches past a crossing"),
     "Cuts each selected free end back to its first crossing."},
  }, {
    {"check", "Check", {ctrl('k')}, Needs::nothing,
     [](const Call& call) { call.editor.checker.shown ^= true; },
     "Finds gaps, doubled lines, open ends and more.",
     {.is_step = false, .checked = [](const Editor& editor) { return editor.checker.shown; }}},
    {"fix", "Fix", {ctrl_shift('k')}, Needs::nothing,
     [](const Call& call) { call.editor.checker.fix_chosen(); },
     "Closes gaps, drops doubled lines and joins paths, in the whole drawing."},
    {"fix-near-misses", "Fix Near Misses Too", {}, Needs::nothing, switch_near_misses,
     "Whether Fix also takes an end to the middle of a line that it just misses.",
     {.in_menu = false, .checked = fixes_near_misses}},
    {"gap", "Widest Gap", {}, Needs::nothing,
     {[](const Call& call, double gap) { call.editor.checker.set_gap(gap); },
      takes::size("G", "Gaps up to").showing([](Editor& editor) { return editor.checker.gap(); })},
     "Sets the widest gap that Check and Fix look for.", {.in_menu = false}},
  }}};
}
// clang-format on

}  // namespace linepick::rows
