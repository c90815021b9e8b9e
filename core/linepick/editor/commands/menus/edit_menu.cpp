#include <linepick/edit/adding.hpp>
#include <linepick/edit/copying.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

namespace linepick::rows {
namespace {

bool add_and_select(Workspace& space, Edit edit) {
  std::vector<SegmentId> added = edit.ids;
  if (!space.submit(std::move(edit))) return false;
  space.selection.set(std::move(added));
  return true;
}

// The clipboard holds SVG text, so it works between windows and with other programs.
void put_on_clipboard(const Call& call) {
  call.editor.host.set_clipboard(write_text(
      drawing_of_lines(call.space.drawing(), call.space.selection.ids()), write_svg_for_pasting));
}

ReadResult read_clipboard(const Call& call) {
  constexpr const char* no_lines = "the clipboard holds no lines that can be read as SVG";
  const std::string text = call.editor.host.clipboard();
  try {
    ReadResult read = read_svg(text);
    if (!read.drawing.visible_ids().empty()) return read;
  } catch (const Error&) {
    throw Error(no_lines);
  }
  throw Error(no_lines);
}

void cut_lines(const Call& call) {
  put_on_clipboard(call);
  call.space.submit(delete_segments(call.space.drawing(), call.space.selection.ids(), "Cut"));
}

void copy_lines(const Call& call) {
  put_on_clipboard(call);
  call.space.notice.say("Copied " + format_count(call.space.selection.summary().lines, "line"));
}

void paste(const Call& call) {
  Workspace& space = call.space;
  space.pen.check_can_draw();
  const auto [pasted, losses] = read_clipboard(call);
  const auto view = call.script ? std::nullopt : std::optional(space.camera.view());
  if (!add_and_select(space, paste_lines(space.drawing(), space.pen.layer_id(), pasted, view)))
    return;
  std::string words = "Pasted " + format_count(space.selection.summary().lines, "line");
  for (const auto severity : {detail::Severity::left_out, detail::Severity::approximated}) {
    for (const std::string& loss : sentences_of(losses, severity, pasted.properties().unit))
      words += ". " + loss;
  }
  space.notice.say(words);
}

void duplicate_by(const Call& call, Point aside) {
  add_and_select(call.space,
                 duplicate_lines(call.space.drawing(), call.space.selection.ids(), aside));
}

void duplicate(const Call& call) {
  const Camera& camera = call.space.camera;
  duplicate_by(call, call.script ? Point{} : camera.flipped({1, 1}) * round_step(8 / camera.zoom));
}

Edit delete_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  return delete_segments(drawing, ids, "Delete");
}

void draw_line(const Call& call, double from_x, double from_y, double to_x, double to_y) {
  const Pen& pen = call.space.pen;
  pen.check_can_draw();
  add_and_select(call.space, add_line(call.space.drawing(), pen.layer_id(), {from_x, from_y},
                                      {to_x, to_y}, pen.look()));
}

}  // namespace

// clang-format off
Menu edit_menu() {
  const Traits repeating{.repeats = true};
  const Traits unlisted{.in_menu = false};
  return {"Edit", {{
    {"undo", "Undo", {ctrl('z')}, Needs::undo, [](const Call& call) { call.space.undo(); },
     "Takes back the last change.", repeating},
    {"redo", "Redo", {ctrl_shift('z'), ctrl('y')}, Needs::redo,
     [](const Call& call) { call.space.redo(); },
     "Makes the change that was last taken back.", repeating},
  }, {
    {"cut", "Cut", {ctrl('x')}, Needs::selection, cut_lines,
     "Copies the selection, and deletes it."},
    {"copy", "Copy", {ctrl('c')}, Needs::selection, copy_lines,
     "Puts the selection on the clipboard, as SVG."},
    {"paste", "Paste", {ctrl('v')}, Needs::nothing, paste,
     "Adds the clipboard's lines to the current layer at true size, and selects them."},
    {"duplicate", "Duplicate", {ctrl('d')}, Needs::selection, duplicate,
     "Adds a copy of the selection, and selects that."},
    {"duplicate-in-place", "Duplicate in Place", {shift('d')}, Needs::selection,
     [](const Call& call) { duplicate_by(call, {}); },
     "Adds a copy that lies just where the selection does, and selects that."},
    {"delete", "Delete", {plain(Key::del), plain(Key::backspace)}, Needs::selection, delete_lines,
     "Removes the selected lines."},
    {"line", "Draw Line", {}, Needs::nothing,
     {draw_line, takes::length("X", "From x"), takes::length("Y", "From y"),
      takes::length("X", "To x"), takes::length("Y", "To y")},
     "Draws a line on the current layer, and selects it.", unlisted},
  }}};
}
// clang-format on

}  // namespace linepick::rows
