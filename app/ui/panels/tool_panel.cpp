#include "ui/panels/tool_panel.hpp"

#include <fmt/core.h>

#include <linepick/editor/commands/running.hpp>
#include <linepick/editor/measuring.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/panels/token_panel.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

void size_row(Workspace& space, Fields& fields, const char* label, double& size) {
  const Unit unit = space.properties().unit;
  row_label(label);
  if (const auto typed = fields.text("##size", format_length(size, unit, field_digits)))
    or_refuse(space.notice, [&] { size = typed_above_zero(*typed, unit); });
}

void draw_polygon_options(Workspace& space, Fields& fields) {
  bold("Polygon");
  row_label("Sides");
  if (const auto typed = fields.text("##sides", std::to_string(space.options.sides))) {
    const auto count = takes::whole_number("", "", 3, most_sides, "");
    or_refuse(space.notice,
              [&] { space.options.sides = std::get<int>(count.read(*typed, space)); });
  }
  static constexpr std::array labels{"Corners", "Flats"};
  row_label("Across");
  if (const auto chosen = segmented("across", labels, space.options.across_flats ? 1 : 0))
    space.options.across_flats = chosen == 1;
  ImGui::Separator();
}

void draw_opening_options(Workspace& space, Fields& fields) {
  bold("Opening");
  size_row(space, fields, "Width", space.options.opening);
  const Unit unit = space.properties().unit;
  auto& distance = space.options.from_corner;
  row_label("Distance");
  if (const auto typed =
          fields.text("##distance", distance ? format_length(*distance, unit, field_digits) : "",
                      -FLT_MIN, "at the pointer")) {
    or_refuse(space.notice, [&] {
      distance = trim(*typed).empty() ? std::nullopt : std::optional(typed_size(*typed, unit));
    });
  }
  paragraph(
      "The width is clear, between flat jambs. The distance is from the face of the wall at "
      "the nearer corner.",
      shade::dim);
}

void draw_crop_options(Editor& editor) {
  Workspace& space = editor.space;
  bold("Crop");
  ImGui::SameLine();
  text(space.selection.empty() ? "everything" : "the selection", shade::dim);
  static constexpr std::array labels{"Inside", "Outside"};
  row_label("Keep");
  if (const auto chosen =
          segmented("keep", labels, static_cast<std::size_t>(space.options.crop_keeps)))
    space.options.crop_keeps = static_cast<Keep>(*chosen);
  paragraph("The Shape menu also crops to the page, or to a closed path.", shade::dim);
}

void draw_readings(const Workspace& space) {
  bold("Measure");
  const auto& measurement = space.feedback.preview().measurement;
  if (!measurement)
    return paragraph("Click two points, two lines, or the middles of two holes.", shade::dim);
  for (const auto& [name, value] : readings_of(space, *measurement)) {
    row_label(name);
    paragraph(value);
  }
}

void draw_picture_options(Editor& editor) {
  bold("Picture");
  const auto button = [&](const char* label, const char* id) {
    if (wide_button(label)) run(command_with_id(id), editor);
  };
  const auto& underlay = editor.space.drawing().setup().underlay;
  if (!underlay) return button("Place a Picture...", "place-picture");
  text(fmt::format("{} x {}", format_number(underlay->place.size.x),
                   format_length(underlay->place.size.y, editor.space.properties().unit)));
  paragraph(
      "Click two points on it whose distance you know, and type that. The lines stay as they are.",
      shade::dim);
  button("Move...", "move-picture");
  button("Remove", "remove-picture");
}

}  // namespace

bool draw_tool_panel(Editor& editor, Fields& fields) {
  Workspace& space = editor.space;
  switch (editor.tool_kind()) {
    case ToolKind::token: draw_token_panel(editor, fields); return false;
    case ToolKind::picture: draw_picture_options(editor); return false;
    case ToolKind::door:
      bold("Doors");
      paragraph("A door is a line on the layer Doors or Open Doors. An open one is no wall.",
                shade::dim);
      return false;
    case ToolKind::maze_wall:
      bold("Maze Walls");
      paragraph("A new wall looks like the nearest one. The cells are those of the grid.",
                shade::dim);
      return false;
    case ToolKind::measure: draw_readings(space); return false;
    case ToolKind::crop: draw_crop_options(editor); return false;
    case ToolKind::opening: draw_opening_options(space, fields); return false;
    case ToolKind::fillet:
      bold("Fillet");
      size_row(space, fields, "Radius", space.options.fillet);
      return false;
    case ToolKind::chamfer:
      bold("Chamfer");
      size_row(space, fields, "Distance", space.options.chamfer);
      return false;
    case ToolKind::polygon: draw_polygon_options(space, fields); return true;
    default: return true;
  }
}

}  // namespace linepick::ui
