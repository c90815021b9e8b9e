#include <linepick/editor/quantities/measuring.hpp>

#include <fmt/core.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/query/ink_gap.hpp>
#include <linepick/query/picking/small_outline.hpp>

namespace linepick {
namespace {

// These are numbers of significant digits. A measured distance gets enough to show a typed size in
// full. Angles, gaps and the labels beside the pointer are shown more briefly.
constexpr int measured_digits = 6;
constexpr int brief_digits = 5;

// Returns the segments of the smallest arc, or else of the small outline, that is centred on the
// point. Failing those, it returns the segments of the line near the point, if there is one.
std::vector<SegmentId> segments_measured_at(const Workspace& workspace, Point point,
                                            double tolerance) {
  const Drawing& drawing = workspace.drawing();
  SegmentId id = no_segment;
  if (drawing.curves() != nullptr) {
    drawing.curves()->search_centres({point, point}, [&](SegmentId arc, Point /*centre*/) {
      const auto size_of = [&](SegmentId one) { return curve_at(drawing, one)->size(); };
      if (drawing.layer_of(arc).visible && (id == no_segment || size_of(arc) < size_of(id)))
        id = arc;
    });
  }
  if (id == no_segment) {
    // Snapping computes the centre in the same way, so a point that has snapped to it is equal.
    auto outline = small_outline_near(workspace.document(), point);
    if (outline && outline->centre == point) return std::move(outline->ids);
    const auto hit = pick_line(workspace.document(), point, {.tolerance = tolerance});
    if (!hit) return {};
    id = hit->id;
  }
  const auto segments = segments_of_line(drawing, id);
  return {segments.begin(), segments.end()};
}

// Between parallel lines the gap is equally narrow everywhere, so this moves it to where the user
// clicked.
void slide_towards(Point point, Gap& gap, const Drawing& drawing, SegmentId one, SegmentId other) {
  const Point by =
      nearest_on_segment(drawing[one], point) - nearest_on_segment(drawing[one], gap.from);
  const auto is_on = [&](SegmentId id, Point place) {
    return distance_to_ink_of(drawing.view(), id, place) <= 1e-9 * gap.width;
  };
  if (is_on(one, gap.from + by) && is_on(other, gap.to + by))
    gap = {gap.from + by, gap.to + by, gap.width};
}

}  // namespace

Measurement measure(const Workspace& workspace, Point from, Point to, double tolerance) {
  Measurement measurement{from, to};
  const std::vector<SegmentId> first = segments_measured_at(workspace, from, tolerance);
  const std::vector<SegmentId> second = segments_measured_at(workspace, to, tolerance);
  if (first.empty() || second.empty()) return measurement;
  const bool share_a_segment = std::ranges::count(first, second.front()) > 0 ||
                               std::ranges::count(second, first.front()) > 0;
  if (share_a_segment) return measurement;
  if (const auto gap = gap_between_ink(workspace.drawing(), first, second); gap.width < infinity)
    measurement.gap = gap;
  if (measurement.gap && first.size() == 1 && second.size() == 1)
    slide_towards(from, *measurement.gap, workspace.drawing(), first.front(), second.front());
  return measurement;
}

std::vector<MeasuredValue> readings_of(const Workspace& workspace, const Measurement& measurement) {
  const auto as_length = [&](double value) {
    return format_length(value, workspace.properties().unit, measured_digits);
  };
  const Point offset = measurement.to - measurement.from;
  std::vector<MeasuredValue> readings{
      {"Distance", as_length(length(offset))},
      {"dx", as_length(offset.x)},
      {"dy", as_length(offset.y)},
      {"Angle", format_number(screen_angle(workspace.camera, offset), brief_digits) + "°"}};
  if (const auto& gap = measurement.gap)
    readings.push_back(
        {"Clear gap", format_length(gap->width, workspace.properties().unit, brief_digits)});
  return readings;
}

std::string format_length_and_angle(const Workspace& workspace, Point offset) {
  return fmt::format("{}   {}°",
                     format_length(length(offset), workspace.properties().unit, brief_digits),
                     format_number(screen_angle(workspace.camera, offset), 3));
}

std::string format_offset(Point offset) {
  return fmt::format("dx {}   dy {}", format_number(offset.x, brief_digits),
                     format_number(offset.y, brief_digits));
}

std::string format_size(const Workspace& workspace, Point size) {
  return fmt::format("{} x {}", format_number(std::abs(size.x), brief_digits),
                     format_length(std::abs(size.y), workspace.properties().unit, brief_digits));
}

}  // namespace linepick
