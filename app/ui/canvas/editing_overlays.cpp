#include <fmt/core.h>

#include <linepick/editor/measuring.hpp>

#include "ui/canvas/overlays.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

// Each kind has a shape of its own, and its name.
void draw_snap(const Snap& snap, const Overlay& overlay) {
  struct Marker {
    const char* name;
    int corners;
    double turn;
  };
  constexpr auto markers = std::to_array<Marker>({{"End", 4, 45},
                                                  {"Centre", 16, 0},
                                                  {"Crossing", 4, 0},
                                                  {"Quadrant", 5, -90},
                                                  {"Midpoint", 3, -90},
                                                  {"Tangent", 3, 90},
                                                  {"Line on grid", 8, 0},
                                                  {"On line", 12, 0},
                                                  {"Grid", 6, 0}});
  const Marker marker = markers[static_cast<std::size_t>(snap.kind)];
  const Camera& camera = overlay.camera();
  const auto corner = [&](int i) {
    return snap.point + camera.flipped(direction_at(marker.turn + 360.0 * i / marker.corners)) *
                            (8 / camera.zoom);
  };
  for (const auto& [color, thickness] : {std::pair{shade::white, 4.F}, {hit_color, 2.F}}) {
    for (int i = 0; i < marker.corners; ++i)
      overlay.line(corner(i), corner(i + 1), color, thickness);
  }
  overlay.label(snap.point, marker.name, hit_color);
}

void draw_to_be_cut(const Chain& pieces, const Overlay& overlay) {
  constexpr std::size_t most_marks = 4000;
  const std::size_t stride = pieces.size() / most_marks + 1;
  for (std::size_t i = 0; i < pieces.size(); i += stride) {
    if (const Line& piece = pieces[i]; piece.curve && stride == 1) {
      overlay.line(piece, {}, miss_color, 5);
      continue;
    }
    overlay.line(pieces[i].segment.a, pieces[std::min(i + stride, pieces.size()) - 1].segment.b,
                 miss_color, 5);
  }
}

// What a crop would take away is tinted.
void draw_area(const Area& area, const Overlay& overlay) {
  const Color color = area.crop ? miss_color : selection_color;
  if (area.crop == Keep::inside) {
    const auto [least, most] = overlay.camera().view();
    const auto [near, far] = area.box;
    for (const Box& side :
         {Box{least, {most.x, near.y}}, Box{{least.x, far.y}, most},
          Box{{least.x, near.y}, {near.x, far.y}}, Box{{far.x, near.y}, {most.x, far.y}}}) {
      if (!side.empty()) overlay.fill(side, faded(color, 28));
    }
  } else {
    overlay.fill(area.box, faded(color, 28));
  }
  overlay.frame(area.box, color, !area.encloses);
}

void draw_measurement(const Workspace& space, const Measurement& measurement,
                      const Overlay& overlay) {
  const auto& [from, to, gap] = measurement;
  overlay.dashed_line(from, {to.x, from.y}, faded(selection_color, 150));
  overlay.dashed_line({to.x, from.y}, to, faded(selection_color, 150));
  overlay.line(from, to, selection_color, 2);
  for (const Point end : {from, to}) overlay.dot(end, 4.5F, selection_color, shade::white);
  if (gap) {
    overlay.line(gap->from, gap->to, hit_color, 3);
    for (const Point end : {gap->from, gap->to}) overlay.dot(end, 3.5F, hit_color, shade::white);
  }
  std::string words;
  for (const auto& [name, value] : readings_of(space, measurement))
    words += fmt::format("{}{}  {}", words.empty() ? "" : "\n", name, value);
  overlay.label(to, words);
}

void draw_sketch(const Sketch& sketch, const Overlay& overlay) {
  // More would slow the typing, and would be too dense to miss the rest.
  constexpr std::size_t most_lines = 20'000;
  const Box view = overlay.camera().view();
  const auto draw = [&](std::vector<Segment> lines, Color color) {
    std::erase_if(lines, [&](const Segment& line) { return !clip(line.a, line.b, view); });
    for (std::size_t i = 0; i < lines.size(); i += lines.size() / most_lines + 1)
      overlay.line(lines[i].a, lines[i].b, color, 1.5F);
  };
  draw(sketch.going, miss_color);
  draw(sketch.coming, hit_color);
}

}  // namespace

void draw_gesture_marks(const Editor& editor, const Overlay& overlay) {
  const Workspace& space = editor.space;
  const Preview& preview = space.feedback.preview();
  if (editor.dialogs.arguments) draw_sketch(editor.dialogs.arguments->sketch, overlay);
  if (preview.area) draw_area(*preview.area, overlay);
  draw_to_be_cut(preview.to_be_cut, overlay);
  for (const Line& piece : preview.to_be_added) overlay.line(piece, {}, hit_color, 3);
  if (preview.marked) overlay.dot(*preview.marked, 4, selection_color, shade::white);
  if (preview.measurement) draw_measurement(space, *preview.measurement, overlay);

  // What is typed is shown wherever the pointer is.
  const Point place =
      space.camera.to_drawing(editor.input.pointer() ? editor.input.pointer()->at : Point{24, 24});
  if (!preview.label.empty() && (editor.input.pointer() || !preview.uniform))
    overlay.label(place, preview.label);
  if (!preview.complaint.empty()) overlay.label(place, as_sentence(preview.complaint), miss_color);
  if (preview.snap) draw_snap(*preview.snap, overlay);
}

}  // namespace linepick::ui
