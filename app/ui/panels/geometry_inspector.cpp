// The geometry inspector: fields for typing the selection's position and size. The forms for a
// line, an arc and several lines each have three rows, so that what is below them does not jump
// when the selection changes. The anchor is a point of the selection's bounding box, which the user
// may choose to stay fixed when the selection is resized, rotated or flipped.
#include <linepick/edit/paths/curve_shaping.hpp>
#include <linepick/editor/actions/anchor.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/panels/inspectors.hpp"
#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

float half_width() {
  return (ImGui::GetContentRegionAvail().x - 4) / 2;
}

// Returns the width for the first of a row's two fields. That is half the row if both texts fit.
// Otherwise it is -FLT_MIN, which is ImGui's value for the whole row, and the second goes below.
float first_field_width(const std::string& first, const std::string& second) {
  const float needed = std::max(field_width_for(first), field_width_for(second));
  return needed <= half_width() + ImGui::GetStyle().FramePadding.x - 2 ? half_width() : -FLT_MIN;
}

void go_to_second_field(float first_width) {
  first_width > 0 ? ImGui::SameLine(0, 4) : row_label("");
}

// Draws fields for x and y, and returns the new point if either has been entered.
std::optional<Point> point_row(Workspace& workspace, Fields& fields, const char* label, Point shown,
                               const char* help) {
  row_label(label);
  ImGui::PushID(label);
  const std::string x_text = format_number(shown.x, field_digits);
  const std::string y_text = format_number(shown.y, field_digits);
  const float width = first_field_width(x_text, y_text);
  const auto x = length_field(workspace, fields, "##x", x_text, width);
  tooltip(help);
  go_to_second_field(width);
  const auto y = length_field(workspace, fields, "##y", y_text);
  tooltip(help);
  ImGui::PopID();
  if (!x && !y) return std::nullopt;
  return Point{x.value_or(shown.x), y.value_or(shown.y)};
}

std::optional<double> degrees_field(Workspace& workspace, Fields& fields, const char* id,
                                    double shown, float width = -FLT_MIN) {
  const auto typed = fields.text(id, format_number(shown, 5) + "°", width);
  const auto degrees = typed ? parse_quantity(*typed) : std::nullopt;
  if (typed && !degrees) workspace.notice.report_error("an angle is a number of degrees");
  return degrees;
}

// Returns the line as it would be if the current gesture ended now.
Line previewed_line(const Workspace& workspace, SegmentId id) {
  const Preview& preview = workspace.feedback.preview();
  if (const Line* const reshaped = preview.reshaped_line(id)) return *reshaped;
  const Line line = extract_line(workspace.drawing(), id);
  return preview.uniform_change
             ? preview.uniform_change->motion()(line, workspace.properties().unit)
             : line;
}

void draw_one_line(Editor& editor, Fields& fields, SegmentId id) {
  Workspace& workspace = editor.workspace;
  for (const End end : {End::a, End::b}) {
    const auto typed = point_row(workspace, fields, end == End::a ? "From" : "To",
                                 previewed_line(workspace, id).segment.at(end), "x and y");
    if (typed) move_selected_end(workspace, {id, end}, *typed);
  }

  const Segment line = previewed_line(workspace, id).segment;
  row_label("Length");
  const std::string shown = format_number(length(line), field_digits);
  const float width = first_field_width(shown, "");
  if (const auto typed =
          length_field(workspace, fields, "##length", shown, width, require_non_negative_length))
    run_with(command_with_id("length"), editor, {*typed});
  go_to_second_field(width);
  if (const auto degrees = degrees_field(workspace, fields, "##angle",
                                         screen_angle(workspace.camera, line.b - line.a)))
    run_with(command_with_id("angle"), editor, {*degrees});
  tooltip("The angle, counter-clockwise from the right");
}

void draw_diameters(Editor& editor, Fields& fields, const Arc& arc) {
  Workspace& workspace = editor.workspace;
  if (arc.is_circular()) {
    row_label("Diameter");
    const auto typed = length_field(workspace, fields, "##diameter",
                                    format_number(2 * arc.radii().x, field_digits));
    tooltip("The centre stays where it is. A round spline becomes a true circle.");
    if (typed) run_with(command_with_id("diameter"), editor, {*typed});
    return;
  }
  const auto typed = point_row(workspace, fields, "Diameters", arc.radii() * 2,
                               "Along its two axes. The centre stays.");
  if (typed && std::min(typed->x, typed->y) <= 0)
    return workspace.notice.report_error("a diameter must be more than 0");
  if (typed)
    change_selected_arcs(workspace, "Diameter",
                         [&](const Arc& old) { return with_radii(old, *typed / 2); });
}

void draw_arc(Editor& editor, Fields& fields, const Arc& arc, bool is_a_loop) {
  Workspace& workspace = editor.workspace;
  if (const auto typed = point_row(workspace, fields, "Centre", arc.centre(), "x and y"))
    run_with(command_with_id("centre"), editor, {typed->x, typed->y});
  draw_diameters(editor, fields, arc);

  if (!is_a_loop) {
    constexpr const char* help =
        "Counter-clockwise from the right: where it begins, and where it ends";
    const ArcAngles angles = angles_of(arc, workspace.properties().y_up);
    row_label("Angles");
    const auto from = degrees_field(workspace, fields, "##from", angles.from, half_width());
    tooltip(help);
    ImGui::SameLine(0, 4);
    const auto to = degrees_field(workspace, fields, "##to", angles.to);
    tooltip(help);
    if (from || to)
      run_with(command_with_id("angles"), editor,
               {from.value_or(angles.from), to.value_or(angles.to)});
  } else if (arc.is_circular()) {
    row_label("Radius");
    if (const auto typed =
            length_field(workspace, fields, "##radius", format_number(arc.radii().x, field_digits)))
      run_with(command_with_id("diameter"), editor, {2 * *typed});
  } else {
    const double tilt = screen_angle(workspace.camera, arc.frame.x_axis);
    row_label("Angle");
    if (const auto typed = degrees_field(workspace, fields, "##tilt", tilt))
      run_with(command_with_id("rotate"), editor, {*typed - tilt});
    tooltip("Of its first axis, counter-clockwise from the right");
  }
}

void draw_selection_bounds(Editor& editor, Fields& fields) {
  Workspace& workspace = editor.workspace;
  const Box box = workspace.selection.summary().centre_line_bounds;
  const Point offset = workspace.feedback.preview().uniform_change.value_or(UniformChange{}).offset;
  const auto anchor = anchor_in(workspace, box);
  if (const auto typed =
          point_row(workspace, fields, anchor ? "Anchor at" : "Corner",
                    anchor.value_or(box.min) + offset, anchor ? "x and y" : "The least x and y")) {
    run_with(command_with_id("move-to"), editor, {typed->x, typed->y});
  }
  if (const auto typed = point_row(workspace, fields, "Size", box.size(), "Width and height")) {
    // A side that is already 0, such as the height of a flat selection, may stay so.
    const auto is_valid = [&](double Point::* side) {
      return *typed.*side > 0 || *typed.*side == box.size().*side;
    };
    if (!is_valid(&Point::x) || !is_valid(&Point::y)) throw Error("a size must be more than 0");
    resize_selection(workspace, *typed, workspace.settings.keep_proportions);
  }

  row_label("Arrange");
  for (const auto& [icon, id] : {std::pair{icon::rotate_left, "rotate-left"},
                                 {icon::rotate_right, "rotate-right"},
                                 {icon::flip_horizontal, "flip-horizontal"},
                                 {icon::flip_vertical, "flip-vertical"},
                                 {icon::locked, "keep-proportions"}}) {
    if (icon != icon::rotate_left) ImGui::SameLine(0, 4);
    command_button(editor, icon, id, ImGui::GetFrameHeight());
  }
}

// Draws a 3 by 3 grid for choosing the anchor. Clicking the chosen cell again clears the choice.
void draw_anchor_picker(ToolOptions& options) {
  constexpr double pitch = 9;
  const Point corner = point(ImGui::GetCursorScreenPos());
  const bool clicked = ImGui::InvisibleButton("anchor", {3 * pitch, 3 * pitch});
  const Point pointed = (point(ImGui::GetMousePos()) - corner) / pitch;
  for (std::size_t number = 0; number < anchor_names.size(); ++number) {
    // Its x and y are each 0, 0.5 or 1, so doubling them gives the cell's column and row.
    const Point fraction = anchor_at_index(number);
    const bool is_hovered = ImGui::IsItemHovered() &&
                            Point{std::floor(pointed.x), std::floor(pointed.y)} == fraction * 2;
    if (clicked && is_hovered)
      options.anchor = options.anchor == fraction ? std::nullopt : std::optional(fraction);
    const Point spot = corner + fraction * (2 * pitch) + Point{1, 1};
    ImGui::GetWindowDrawList()->AddRectFilled(
        vec(spot), vec(spot + Point{pitch - 2, pitch - 2}),
        packed(options.anchor == fraction ? shade::warning
                                          : (is_hovered ? shade::dim : shade::lit)),
        2);
  }
  tooltip(
      "What stays when you type a size or a length, rotate, scale or flip. Click it again for "
      "none.");
}

void draw_anchor_nudge_and_layer(Editor& editor, Fields& fields) {
  Workspace& workspace = editor.workspace;
  row_label("Anchor");
  draw_anchor_picker(workspace.options);
  const std::string step = format_number(workspace.nudge_step(), field_digits);
  constexpr float room_beside_anchor = 78;
  if (field_width_for(step) > room_beside_anchor) {
    row_label("Nudge");
  } else {
    ImGui::SameLine(0, 12);
    text("Nudge", shade::dim);
    ImGui::SameLine(0, 6);
  }
  if (const auto typed =
          length_field(workspace, fields, "##nudge", step, -FLT_MIN, require_non_negative_length))
    run_with(command_with_id("nudge-step"), editor, {*typed});
  tooltip(
      "How far an arrow key moves it; with Shift, ten times as far. 0 goes by the grid or the "
      "zoom.");

  const SelectionSummary& summary = workspace.selection.summary();
  row_label("Layer");
  paragraph(summary.layers_differ ? "several"
                                  : full_layer_name(workspace.drawing(), summary.layer));
}

void draw_unit_page_and_grid(Editor& editor, Fields& fields) {
  Workspace& workspace = editor.workspace;
  const Properties& properties = editor.workspace.properties();
  row_label("Unit");
  text(name_of(properties.unit));
  row_label("Page");
  const auto& page = properties.page;
  paragraph(page ? format_dimensions(page->size, properties.unit) : "none");
  row_label("");
  if (wide_button("Unit and Page...", false, -FLT_MIN))
    run(command_with_id("unit-and-page"), editor);

  row_label("Grid");
  const auto grid = workspace.drawing().setup().grid;
  const auto typed =
      fields.text("##grid", grid ? format_length(grid->spacing, properties.unit, field_digits) : "",
                  -FLT_MIN, "to suit the zoom");
  tooltip("The spacing, which is saved with the drawing. Snap > Set Grid sets its origin too.");
  if (!typed) return;
  if (typed->empty()) return run(command_with_id("automatic-grid"), editor);
  const Point origin = grid.value_or(Grid{}).origin;
  run_with(command_with_id("grid"), editor,
           {require_positive_length(*typed, properties.unit), origin.x, origin.y});
}

}  // namespace

void draw_geometry_inspector(Editor& editor, Fields& fields) {
  ImGui::Separator();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 5});
  Workspace& workspace = editor.workspace;
  // A line that is selected along with the boundary of a fill has to move as one with that.
  const bool is_one_line = workspace.selection.summary().lines == 1 &&
                           workspace.selection.line_ids().size() == workspace.selection.size();
  const SegmentId id = is_one_line ? workspace.selection.ids().front() : no_segment;
  // A typed value may be invalid, or make a curve exceed a limit. The Error then becomes a notice.
  try_or_report(workspace.notice, [&] {
    if (workspace.selection.empty()) return draw_unit_page_and_grid(editor, fields);
    const SharedCurve curve =
        is_one_line
            ? previewed_line(workspace, first_segment_of_line(workspace.drawing(), id)).curve
            : nullptr;
    if (is_one_line && curve_at(workspace.drawing(), id) == nullptr) {
      draw_one_line(editor, fields, id);
    } else if (const auto arc = curve ? find_intended_arc(*curve) : std::nullopt) {
      draw_arc(editor, fields, *arc, linepick::is_a_loop(workspace.drawing(), id));
    } else {
      draw_selection_bounds(editor, fields);
    }
  });
  if (!workspace.selection.empty()) draw_anchor_nudge_and_layer(editor, fields);
  ImGui::PopStyleVar();
}

}  // namespace linepick::ui
