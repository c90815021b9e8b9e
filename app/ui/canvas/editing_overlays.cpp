// The overlays for editing: the selection's handles and anchor, and the preview of an edit that has
// not been made yet. What the edit would add is drawn in green (`hit_color`), and what it would
// remove in red (`miss_color`).
#include <fmt/core.h>

#include <linepick/editor/actions/anchor.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/editor/tools/general/handles.hpp>

#include "ui/canvas/overlays.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

// Marks a snap with its name and a regular polygon, which differs for each kind of snap.
void draw_snap(const Snap& snap, const OverlayPainter& painter) {
  struct SnapMarker {
    const char* name;
    int corners;
    double first_angle;  // in degrees
  };
  // These are in the order of SnapKind.
  constexpr auto markers = std::to_array<SnapMarker>({{"End", 4, 45},
                                                      {"Centre", 16, 0},
                                                      {"Crossing", 4, 0},
                                                      {"Quadrant", 5, -90},
                                                      {"Midpoint", 3, -90},
                                                      {"Tangent", 3, 90},
                                                      {"Line on grid", 8, 0},
                                                      {"On line", 12, 0},
                                                      {"Grid", 6, 0}});
  const SnapMarker marker = markers[static_cast<std::size_t>(snap.kind)];
  const Camera& camera = painter.camera();
  const auto corner = [&](int i) {
    return snap.point +
           camera.flipped(direction_at(marker.first_angle + 360.0 * i / marker.corners)) *
               (8 / camera.zoom);
  };
  // A wider white line is drawn first, as a halo.
  for (const auto& [color, thickness] : {std::pair{shade::white, 4.F}, {hit_color, 2.F}}) {
    for (int i = 0; i < marker.corners; ++i)
      painter.line(corner(i), corner(i + 1), color, thickness);
  }
  painter.label(snap.point, marker.name, hit_color);
}

// Highlights what a click would cut away. A very long chain is simplified by skipping vertices.
void draw_to_be_cut(const Chain& lines, const OverlayPainter& painter) {
  constexpr std::size_t max_lines = 4000;
  const std::size_t stride = lines.size() / max_lines + 1;
  for (std::size_t i = 0; i < lines.size(); i += stride) {
    if (const Line& line = lines[i]; line.curve && stride == 1) {
      painter.trace(line, miss_color, 5);
      continue;
    }
    painter.line(lines[i].segment.a, lines[std::min(i + stride, lines.size()) - 1].segment.b,
                 miss_color, 5);
  }
}

// Draws a selection or crop rectangle. For a crop, the side that would be removed is tinted.
void draw_area(const AreaPreview& area, const OverlayPainter& painter) {
  const Color color = area.crop ? miss_color : selection_color;
  if (area.crop == Keep::inside) {
    // Four strips cover the part of the view that is outside the box.
    const Box view = painter.camera().view();
    const Box& kept = area.box;
    for (const Box& strip :
         {Box{view.min, {view.max.x, kept.min.y}}, Box{{view.min.x, kept.max.y}, view.max},
          Box{{view.min.x, kept.min.y}, {kept.min.x, kept.max.y}},
          Box{{kept.max.x, kept.min.y}, {view.max.x, kept.max.y}}}) {
      if (!strip.empty()) painter.fill(strip, with_alpha(color, 28));
    }
  } else {
    painter.fill(area.box, with_alpha(color, 28));
  }
  painter.rectangle(area.box, color, /*dashed=*/!area.encloses);
}

void draw_measurement(const Workspace& workspace, const Measurement& measurement,
                      const OverlayPainter& painter) {
  const auto& [from, to, gap] = measurement;
  painter.dashed_line(from, {to.x, from.y}, with_alpha(selection_color, 150));
  painter.dashed_line({to.x, from.y}, to, with_alpha(selection_color, 150));
  painter.line(from, to, selection_color, 2);
  for (const Point end : {from, to}) painter.dot(end, 4.5F, selection_color, shade::white);
  if (gap) {
    painter.line(gap->from, gap->to, hit_color, 3);
    for (const Point end : {gap->from, gap->to}) painter.dot(end, 3.5F, hit_color, shade::white);
  }
  std::string words;
  for (const auto& [name, value] : readings_of(workspace, measurement))
    words += fmt::format("{}{}  {}", words.empty() ? "" : "\n", name, value);
  painter.label(to, words);
}

void draw_typing(const TypingPreview& typing, const OverlayPainter& painter) {
  for (const auto& corners : typing.highlights)
    painter.fill(corners, with_alpha(selection_color, 80));
  painter.line(typing.caret.top, typing.caret.bottom, with_alpha(shade::white, 128), 3);
  painter.line(typing.caret.top, typing.caret.bottom, selection_color, 2);
}

// Draws the lines that a command would remove and those that it would add.
void draw_edit_preview(const EditPreview& edit_preview, const OverlayPainter& painter) {
  // Beyond this number an even sample is drawn. Drawing more would slow down typing in the dialog,
  // and the lines are by then too dense for the omissions to show.
  constexpr std::size_t max_lines = 20'000;
  const Box view = painter.camera().view();
  const auto draw = [&](std::vector<Segment> lines, Color color) {
    std::erase_if(lines, [&](const Segment& line) { return !clip(line.a, line.b, view); });
    for (std::size_t i = 0; i < lines.size(); i += lines.size() / max_lines + 1)
      painter.line(lines[i].a, lines[i].b, color, 1.5F);
  };
  draw(edit_preview.removed, miss_color);
  draw(edit_preview.added, hit_color);
}

}  // namespace

// An endpoint is a hollow circle and a centre a filled one. A handle that changes a curve's shape
// is a hollow square, and one that changes a width is a filled square.
void draw_handles(const Workspace& workspace, const OverlayPainter& painter) {
  const Handles shown = find_handles(workspace);
  for (const Segment& guide : shown.guide_lines)
    painter.line(guide.a, guide.b, with_alpha(selection_color, 150));
  // More endpoints would hide the lines, so then only those of the hovered line are shown.
  constexpr std::size_t max_lines_with_all_ends = 12;
  const bool shows_all = workspace.selection.summary().lines <= max_lines_with_all_ends;
  for (const auto& [id, grip] : shown.all) {
    if (grip.is_a_width()) {
      painter.square(grip.place, 4, selection_color, shade::white);
    } else if (grip.is_an_end()) {
      if (shows_all || workspace.feedback.hover().contains(id))
        painter.dot(grip.place, 4.5F, shade::white, selection_color);
    } else if (grip.kind == Grip::Kind::centre) {
      painter.dot(grip.place, 5, selection_color, shade::white);
    } else {
      painter.square(grip.place, 4.5F, shade::white, selection_color);
    }
  }
}

void draw_anchor(const Workspace& workspace, const OverlayPainter& painter) {
  const auto anchor = anchor_in(workspace, workspace.selection.summary().centre_line_bounds);
  if (anchor && !workspace.selection.empty())
    painter.square(*anchor, 3.5F, shade::warning, shade::bar);
}

void draw_gesture_preview(const Editor& editor, const OverlayPainter& painter) {
  const Workspace& workspace = editor.workspace;
  const Preview& preview = workspace.feedback.preview();
  if (editor.dialogs.arguments) draw_edit_preview(editor.dialogs.arguments->edit_preview, painter);
  if (preview.area) draw_area(*preview.area, painter);
  draw_to_be_cut(preview.to_be_cut, painter);
  for (const Line& line : preview.to_be_added) painter.trace(line, hit_color, 3);
  if (preview.reference_point)
    painter.dot(*preview.reference_point, 4, selection_color, shade::white);
  if (preview.typing) draw_typing(*preview.typing, painter);
  if (preview.measurement) draw_measurement(workspace, *preview.measurement, painter);

  // The label may hold what the user is typing, so it moves to the corner if the pointer has left
  // the canvas. But while the whole selection is being moved, its label is hidden instead.
  const bool moves_selection = preview.uniform_change.has_value();
  const Point position = workspace.camera.to_drawing(
      editor.input.pointer() ? editor.input.pointer()->at : Point{24, 24});
  if (!preview.label.empty() && (editor.input.pointer() || !moves_selection))
    painter.label(position, preview.label);
  if (!preview.error_message.empty())
    painter.label(position, as_sentence(preview.error_message), miss_color);
  if (preview.snap) draw_snap(*preview.snap, painter);
}

}  // namespace linepick::ui
