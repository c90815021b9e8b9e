#include <linepick/edit/adding.hpp>
#include <linepick/edit/copying.hpp>
#include <linepick/edit/styling.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/lineweights.hpp>
#include <linepick/model/paths.hpp>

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

void duplicate(const Call& call) {
  const Camera& camera = call.space.camera;
  const Point aside = call.script ? Point{} : camera.flipped({1, 1}) * round_step(8 / camera.zoom);
  add_and_select(call.space,
                 duplicate_lines(call.space.drawing(), call.space.selection.ids(), aside));
}

Edit delete_lines(const Drawing& drawing, std::span<const SegmentId> ids) {
  return delete_segments(drawing, ids, "Delete");
}

void draw_line(const Call& call, double from_x, double from_y, double to_x, double to_y) {
  const Pen& pen = call.space.pen;
  pen.check_can_draw();
  add_and_select(call.space, add_line(call.space.drawing(), pen.layer_id(), {from_x, from_y},
                                      {to_x, to_y}, pen.style()));
}

void restyle_or_set_pen(const Call& call, std::span<const SegmentId> ids, std::string name,
                        const StyleChange& change) {
  Style pen = call.space.pen.style();
  if (ids.empty()) change(pen);
  call.space.pen.set_style(pen);
  call.space.submit(restyle(call.space.drawing(), ids, std::move(name), change), call.step);
}

void change_widths(const Call& call, const std::function<double(double)>& changed) {
  restyle_or_set_pen(call, call.space.selection.ids(), "Thickness",
                     [&](Style& style) { style.width = changed(style.width); });
}

constexpr double thickness_step = 1.25;

void thicken(const Call& call) {
  constexpr int usual_lineweight = 25;
  const double visible =
      call.script ? detail::width_of_lineweight(usual_lineweight, call.space.properties().unit)
                  : round_step(1.5 * call.space.camera.pixel());
  change_widths(call, [&](double width) { return width == 0 ? visible : width * thickness_step; });
}

void thin(const Call& call) {
  change_widths(call, [](double width) { return width / thickness_step; });
}

void multiply_thickness(const Call& call, double factor) {
  change_widths(call, [&](double width) { return width * factor; });
}

void set_thickness(const Call& call, double width) {
  change_widths(call, [&](double /*before*/) { return width; });
}

void set_color(const Call& call, Color color) {
  restyle_or_set_pen(call, call.space.selection.ids(), "Colour",
                     [&](Style& style) { style.color = color; });
}

void set_cap(const Call& call, Cap cap) {
  restyle_or_set_pen(call, whole_paths(call.space.drawing(), call.space.selection.ids()), "Cap",
                     [&](Style& style) { style.cap = cap; });
}

double present_thickness(Editor& editor) {
  const Selection& selection = editor.space.selection;
  return (selection.empty() ? editor.space.pen.style() : selection.summary().style).width;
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
    {"delete", "Delete", {plain(Key::del), plain(Key::backspace)}, Needs::selection, delete_lines,
     "Removes the selected lines."},
    {"line", "Draw Line", {}, Needs::nothing,
     {draw_line, takes::length("X", "From x"), takes::length("Y", "From y"),
      takes::length("X", "To x"), takes::length("Y", "To y")},
     "Draws a line on the current layer, and selects it.", unlisted},
  }, {
    {"thicker", "Thicker", {plain(']')}, Needs::selection_or_pen, thicken,
     "Makes the lines a quarter wider. A hairline gets a width that can be seen.", repeating},
    {"thinner", "Thinner", {plain('[')}, Needs::selection_or_pen, thin,
     "Makes the lines a fifth narrower.", repeating},
    {"multiply-thickness", "Multiply Thickness", {ctrl('m')}, Needs::selection,
     {multiply_thickness, takes::factor()},
     "Multiplies each width by a factor such as 2, 1/3 or 150%, so their differences stay."},
    {"thickness", "Thickness", {}, Needs::selection_or_pen,
     {set_thickness, takes::size("W", "Width").showing(present_thickness)},
     "Gives the lines one width. 0 is a hairline.", unlisted},
    {"color", "Colour", {}, Needs::selection_or_pen, {set_color, takes::color()},
     "Gives the lines one colour, written as in CSS.", unlisted},
    {"cap", "Cap", {}, Needs::selection_or_pen, {set_cap, takes::cap()},
     "Gives the lines' paths butt, round or square ends.", unlisted},
  }}};
}
// clang-format on

}  // namespace linepick::rows
