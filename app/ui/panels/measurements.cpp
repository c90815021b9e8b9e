// Typed positions and sizes. Each form is three rows high, so that nothing below it jumps.

#include <linepick/editor/quantity.hpp>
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
  if (const auto typed =
          fields.text("##angle", format_number(seen_angle(space.camera, heading), 5) + "°")) {
    const auto degrees = parse_quantity(*typed);
    if (!degrees) space.notice.refuse("an angle is a number of degrees");
    if (degrees)
      move_selected_end(
          space, {id, End::b},
          without_rounding(space, line.a,
                           line.a + seen_direction(space.camera, *degrees) * length(line)));
  }
  tooltip("The angle, counter-clockwise from the right");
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
  switch (editor.space.selection.size()) {
    case 0: draw_drawing(editor); break;
    case 1: draw_one_line(editor.space, fields); break;
    default: draw_many_lines(editor, fields);
  }
  ImGui::PopStyleVar();
}

}  // namespace linepick::ui
