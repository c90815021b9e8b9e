// The Stroke menu: thickness, taper, colour, caps, joins and dashes, and the fill. With nothing
// selected, most of these commands change the pen, which is the style of new lines, instead.
#include <linepick/edit/styling/filling.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/lineweights.hpp>

namespace linepick::menu_definitions {
namespace {

// A step applies to every selected line, including the edges of shapes that have no stroke.
std::vector<SegmentId> lines_to_restyle(const Call& call) {
  const auto lines = call.workspace.selection.line_ids();
  return call.script ? std::vector(lines.begin(), lines.end())
                     : call.workspace.selection.stroke_ids();
}

void restyle_or_set_pen(const Call& call, std::span<const SegmentId> ids, std::string name,
                        const StyleChange& change) {
  FullStyle pen = call.workspace.pen.full_style();
  if (ids.empty()) change(pen);
  call.workspace.pen.set_full_style(pen);
  call.workspace.submit(restyle(call.workspace.drawing(), ids, std::move(name), change), call.step);
}

void restyle_selection(const Call& call, std::string name, const StyleChange& change) {
  restyle_or_set_pen(call, lines_to_restyle(call), std::move(name), change);
}

// For properties that belong to a whole path, even if only part of it is selected.
void restyle_paths(const Call& call, std::string name, const StyleChange& change) {
  restyle_or_set_pen(call, whole_paths(call.workspace.drawing(), lines_to_restyle(call)),
                     std::move(name), change);
}

// A taper is stored as a proportion of the width, so it scales along with it.
void change_widths(const Call& call, const std::function<double(double)>& changed) {
  restyle_selection(call, "Thickness",
                    [&](FullStyle& stroke) { stroke.style.width = changed(stroke.style.width); });
}

// Returns a width that is thin but visible. A step of `linepick edit` has no screen, and uses
// `lineweight`, in hundredths of a mm. The window uses `pixels` at the present zoom.
double visible_width(const Call& call, int lineweight, double pixels) {
  return call.script ? width_of_lineweight(lineweight, call.workspace.properties().unit)
                     : round_step(pixels * call.workspace.camera.pixel());
}

constexpr double thickness_step = 1.25;

void thicken(const Call& call) {
  const double visible = visible_width(call, /*lineweight=*/25, /*pixels=*/1.5);
  change_widths(call, [&](double width) { return width == 0 ? visible : width * thickness_step; });
}

void thin(const Call& call) {
  change_widths(call, [](double width) { return width / thickness_step; });
}

void multiply_thickness(const Call& call, double factor) {
  change_widths(call, [&](double width) { return width * factor; });
}

void set_thickness(const Call& call, double width) {
  restyle_selection(call, "Thickness",
                    [&](FullStyle& stroke) { stroke.set_widths({width, width}); });
}

Edit taper_paths(const Drawing& drawing, std::span<const SegmentId> ids, double start, double end) {
  return taper(drawing, whole_paths(drawing, ids), {start, end});
}

Edit taper_selection(const Drawing& drawing, std::span<const SegmentId> ids, double start,
                     double end) {
  return taper(drawing, ids, {start, end});
}

void set_color(const Call& call, Color color) {
  Workspace& workspace = call.workspace;
  const auto recolor = [&](FullStyle& stroke) { stroke.style.color = color; };
  if (!workspace.selection.summary().text_color) return restyle_selection(call, "Colour", recolor);
  Edit edit = restyle(workspace.drawing(), lines_to_restyle(call), "Colour", recolor);
  Edit of_texts = recolor_texts(workspace.document(), workspace.selection.ids(), color);
  std::ranges::move(of_texts.segments, std::back_inserter(edit.segments));
  edit.objects = std::move(of_texts.objects);
  workspace.submit(std::move(edit), call.step);
}

void set_cap(const Call& call, Cap cap) {
  restyle_paths(call, "Cap", [&](FullStyle& stroke) { stroke.style.cap = cap; });
}

void set_corners(const Call& call, Join join) {
  restyle_paths(call, "Corners", [&](FullStyle& stroke) { stroke.style.join = join; });
}

void limit_mitres(const Call& call, double limit) {
  if (limit < 1) throw Error("a mitre limit must be 1 or more");
  check_number(limit);
  restyle_paths(call, "Mitre Limit", [&](FullStyle& stroke) { stroke.set_miter_limit(limit); });
}

void choose_dashes(const Call& call, const DashChoice& choice) {
  Workspace& workspace = call.workspace;
  const double min_width = visible_width(call, /*lineweight=*/50, /*pixels=*/1.5);
  if (!workspace.selection.empty()) {
    workspace.submit(set_dashes(workspace.drawing(), lines_to_restyle(call), choice, min_width));
    // These are dashes that the source file specifies in a way that the reader could not interpret.
    const auto has_unread_dashes = [&](SegmentId id) {
      return !detail_of(workspace.drawing(), id).dashes &&
             decoration_of(workspace.drawing(), id).dashes != 0;
    };
    if (std::ranges::any_of(workspace.selection.line_ids(), has_unread_dashes))
      workspace.notice.say(
          "The file gives some of these lines dashes that cannot be shown here. They stay.");
    return;
  }
  FullStyle pen = workspace.pen.full_style();
  pen.detail.dashes = make_dashes(choice, pen.style, min_width);
  workspace.pen.set_full_style(pen);
}

void make_lines_of_dashes(const Call& call) {
  submit_and_select(
      call.workspace,
      break_into_dashes(call.workspace.drawing(), call.workspace.selection.line_ids()),
      "No dashed line is selected");
}

void choose_fill(const Call& call, std::optional<Color> color) {
  const Document& document = call.workspace.document();
  const auto ids = call.workspace.selection.ids();
  const SelectionSummary& summary = call.workspace.selection.summary();
  if (color && summary.lines == 0 && summary.fills.count == 0 && !summary.text_color)
    throw Error("a picture cannot be filled");
  submit_and_select(call.workspace,
                    color ? set_fill(document, ids, *color) : remove_fill(document, ids),
                    color ? "The fill has that colour already" : "No fill is selected");
}

void choose_fill_rule(const Call& call, FillRule rule) {
  call.workspace.submit(
      set_fill_rule(call.workspace.document(), call.workspace.selection.ids(), rule));
}

void choose_stroke(const Call& call, std::optional<Color> color) {
  const Document& document = call.workspace.document();
  const auto ids = call.workspace.selection.line_ids();
  call.workspace.submit(color ? set_stroke(document, ids, *color) : remove_stroke(document, ids));
}

// Returns the style of the first selected line or, with nothing selected, that of new lines.
FullStyle current_style(const Editor& editor) {
  const Selection& selection = editor.workspace.selection;
  return selection.empty() ? editor.workspace.pen.full_style() : selection.summary().full_style;
}

double current_thickness(Editor& editor) {
  return current_style(editor).style.width;
}

double current_miter_limit(Editor& editor) {
  return current_style(editor).miter_limit();
}

std::string current_dashes(Editor& editor) {
  const SharedDashes dashes = current_style(editor).detail.dashes;
  if (!dashes) return "dashed";
  std::string text;
  for (const double length : dashes->lengths())
    text += (text.empty() ? "" : ", ") + format_exactly(length);
  return text;
}

template <End Which>
double current_end_width(Editor& editor) {
  return editor.workspace.selection.summary().end_widths[Which];
}

}  // namespace

// clang-format off
Menu stroke_menu() {
  const auto start_width = takes::size("WA", "At the start").prefilled_with(current_end_width<End::a>);
  const auto end_width = takes::size("WB", "At the end").prefilled_with(current_end_width<End::b>);
  return {"Stroke", {{
    {"thicker", "Thicker", {plain(']')}, Needs::lines_or_pen, thicken,
     "Makes the lines a quarter wider. A hairline gets a width that can be seen.", repeating()},
    {"thinner", "Thinner", {plain('[')}, Needs::lines_or_pen, thin,
     "Makes the lines a fifth narrower.", repeating()},
    {"multiply-thickness", "Multiply Thickness", {ctrl('m')}, Needs::lines,
     {multiply_thickness, takes::factor()},
     "Multiplies each width by a factor such as 2, 1/3 or 150%, so their differences stay."},
    {"thickness", "Thickness", {}, Needs::lines_or_pen,
     {set_thickness, takes::size("W", "Width").prefilled_with(current_thickness)},
     "Gives the lines one width. 0 is a hairline.", unlisted()},
    {"taper", "Taper", {}, Needs::lines, {taper_paths, start_width, end_width},
     "Runs the width evenly from WA to WB along each of the lines' whole paths."},
    {"end-widths", "End Widths", {}, Needs::lines, {taper_selection, start_width, end_width},
     "The same along only the selected lines of each path.", unlisted()},
  }, {
    {"color", "Colour", {}, Needs::lines_text_or_pen, {set_color, takes::color()},
     "Gives the lines and texts one colour, written as in CSS.", unlisted()},
    {"cap", "Cap", {}, Needs::lines_or_pen, {set_cap, takes::cap()},
     "Gives the lines' paths butt, round or square ends.", unlisted()},
    {"corners", "Corners", {}, Needs::lines_or_pen, {set_corners, takes::join()},
     "Gives the lines' paths mitre, round or bevel joins.", unlisted()},
    {"mitre-limit", "Mitre Limit", {}, Needs::lines_or_pen,
     {limit_mitres, takes::factor("LIMIT", "Limit").prefilled_with(current_miter_limit)},
     "Bevels those mitres that would be longer than so many widths."},
    {"dashes", "Dashes", {}, Needs::lines_or_pen, {choose_dashes, takes::dashes().prefilled_with(current_dashes)},
     "Makes the paths solid, dashed, dotted or dash-dot, or gives dashes and gaps such as 3mm,1mm."},
    {"break-into-dashes", "Break into Dashes", {}, Needs::lines, make_lines_of_dashes,
     "Makes a line of each dash, so that a machine lifts between them."},
  }, {
    {"fill", "Fill", {ctrl_shift('f')}, Needs::selection, {choose_fill, takes::color_or_none()},
     "Fills the selected shapes and closed outlines with a colour, leaving selected holes open. With none, it removes their fills."},
    {"fill-rule", "Fill Rule", {}, Needs::selection, {choose_fill_rule, takes::fill_rule()},
     "Sets the rule, nonzero or evenodd, by which nested or crossing outlines are filled.", unlisted()},
    {"stroke", "Stroke", {}, Needs::lines, {choose_stroke, takes::color_or_none()},
     "Gives the lines a colour and leaves the fill as it is. With none, a filled shape shows no outline.", unlisted()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
