// Typed positions and sizes. Each form is three rows high, so that nothing below it jumps.

#include <linepick/edit/curve_shaping.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/editor/tools/aim.hpp>
#include <linepick/editor/workspace_edits.hpp>

#include "ui/panels/sidebar_sections.hpp"
#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

constexpr int field_digits = 7;

float half_width() {
  return (ImGui::GetContentRegionAvail().x - 4) / 2;
}

// Two fields side by side. Returns the pair, if either was typed.
std::optional<Point> point_row(Workspace& space, Fields& fields, const char* label, Point shown,
                               const char* tip) {
  row_label(label);
  ImGui::PushID(label);
  const auto x =
      length_field(space, fields, "##x", format_number(shown.x, field_digits), half_width());
  tooltip(tip);
  ImGui::SameLine(0, 4);
  const auto y = length_field(space, fields, "##y", format_number(shown.y, field_digits));
  tooltip(tip);
  ImGui::PopID();
  if (!x && !y) return std::nullopt;
  return Point{x.value_or(shown.x), y.value_or(shown.y)};
}

std::optional<double> degrees_field(Workspace& space, Fields& fields, const char* id, double shown,
                                    float width = -FLT_MIN) {
  const auto typed = fields.text(id, format_number(shown, 5) + "°", width);
  const auto degrees = typed ? parse_quantity(*typed) : std::nullopt;
  if (typed && !degrees) space.notice.refuse("an angle is a number of degrees");
  return degrees;
}

void draw_one_line(Workspace& space, Fields& fields) {
  const SegmentId id = space.selection.ids().front();
  for (const End end : {End::a, End::b}) {
    const auto typed = point_row(space, fields, end == End::a ? "From" : "To",
                                 space.drawing()[id].at(end), "x and y");
    if (typed) move_selected_end(space, {id, end}, *typed);
  }

  const Segment line = space.drawing()[id];
  const Point heading = length(line) > 0 ? (line.b - line.a) / length(line) : Point{1, 0};
  row_label("Length");
  if (const auto typed = length_field(space, fields, "##length",
                                      format_number(length(line), field_digits), half_width())) {
    move_selected_end(space, {id, End::b},
                      without_rounding(space, line.a, line.a + heading * *typed));
  }
  ImGui::SameLine(0, 4);
  if (const auto degrees =
          degrees_field(space, fields, "##angle", seen_angle(space.camera, heading))) {
    move_selected_end(
        space, {id, End::b},
        without_rounding(space, line.a,
                         line.a + seen_direction(space.camera, *degrees) * length(line)));
  }
  tooltip("The angle, counter-clockwise from the right");
}

void draw_diameters(Editor& editor, Fields& fields, const detail::Arc& arc) {
  Workspace& space = editor.space;
  if (arc.is_circular()) {
    row_label("Diameter");
    const auto typed =
        length_field(space, fields, "##diameter", format_number(2 * arc.radii().x, field_digits));
    tooltip("The centre stays where it is. A round spline becomes a true circle.");
    if (typed) run_with(command_with_id("diameter"), editor, {*typed});
    return;
  }
  const auto typed = point_row(space, fields, "Diameters", arc.radii() * 2,
                               "Along its two axes. The centre stays.");
  if (typed && std::min(typed->x, typed->y) <= 0)
    return space.notice.refuse("a diameter must be more than 0");
  if (typed)
    change_selected_arcs(space, "Diameter",
                         [&](const detail::Arc& old) { return with_radii(old, *typed / 2); });
}

void draw_arc(Editor& editor, Fields& fields, const detail::Arc& arc, bool is_a_loop) {
  Workspace& space = editor.space;
  if (const auto typed = point_row(space, fields, "Centre", arc.centre(), "x and y"))
    run_with(command_with_id("centre"), editor, {typed->x, typed->y});
  draw_diameters(editor, fields, arc);

  if (!is_a_loop) {
    constexpr const char* tip =
        "Counter-clockwise from the right: where it begins, and where it ends";
    const ArcAngles angles = angles_of(arc, space.properties().y_up);
    row_label("Angles");
    const auto from = degrees_field(space, fields, "##from", angles.from, half_width());
    tooltip(tip);
    ImGui::SameLine(0, 4);
    const auto to = degrees_field(space, fields, "##to", angles.to);
    tooltip(tip);
    if (from || to)
      run_with(command_with_id("angles"), editor,
               {from.value_or(angles.from), to.value_or(angles.to)});
  } else if (arc.is_circular()) {
    row_label("Radius");
    if (const auto typed =
            length_field(space, fields, "##radius", format_number(arc.radii().x, field_digits)))
      run_with(command_with_id("diameter"), editor, {2 * *typed});
  } else {
    const double tilt = seen_angle(space.camera, arc.frame.x_axis);
    row_label("Angle");
    if (const auto typed = degrees_field(space, fields, "##tilt", tilt))
      run_with(command_with_id("rotate"), editor, {*typed - tilt});
    tooltip("Of its first axis, counter-clockwise from the right");
  }
}

void draw_many_lines(Editor& editor, Fields& fields) {
  Workspace& space = editor.space;
  const Box box = space.selection.summary().ends;
  if (const auto typed = point_row(space, fields, "Corner", box.min, "The least x and y")) {
    run_with(command_with_id("move-to"), editor, {typed->x, typed->y});
  }
  if (const auto typed = point_row(space, fields, "Size", box.size(), "Width and height"))
    resize_selection(space, *typed, space.settings.keep_proportions);

  row_label("Arrange");
  for (const auto& [icon, id] : {std::pair{icon::rotate_left, "rotate-left"},
                                 {icon::rotate_right, "rotate-right"},
                                 {icon::flip_across, "flip-horizontal"},
                                 {icon::flip_over, "flip-vertical"},
                                 {icon::locked, "keep-proportions"}}) {
    if (icon != icon::rotate_left) ImGui::SameLine(0, 4);
    command_button(editor, icon, id, ImGui::GetFrameHeight());
  }
}

void draw_drawing(Editor& editor) {
  const Properties& properties = editor.space.properties();
  row_label("Unit");
  text(name_of(properties.unit));
  row_label("Page");
  const auto& page = properties.page;
  text(page ? format_number(page->size.x) + " x " + format_length(page->size.y, properties.unit)
            : "none");
  row_label("");
  if (wide_button("Unit and Page...", false, -FLT_MIN))
    run(command_with_id("unit-and-page"), editor);
}

}  // namespace

void draw_measurements(Editor& editor, Fields& fields) {
  ImGui::Separator();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 5});
  Workspace& space = editor.space;
  const std::size_t lines = space.selection.summary().lines;
  const SegmentId id = lines == 1 ? space.selection.ids().front() : no_segment;
  const auto arc = lines == 1 ? first_selected_arc(space) : std::nullopt;
  // A typed number may take a curve past a limit.
  or_refuse(space.notice, [&] {
    if (lines == 0) {
      draw_drawing(editor);
    } else if (lines == 1 && detail::curve_at(space.drawing(), id) == nullptr) {
      draw_one_line(space, fields);
    } else if (arc) {
      draw_arc(editor, fields, *arc, detail::is_a_loop(space.drawing(), id));
    } else {
      draw_many_lines(editor, fields);
    }
  });
  ImGui::PopStyleVar();
}

}  // namespace linepick::ui
