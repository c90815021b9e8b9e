#include <linepick/geometry/ink/ink_in_view.hpp>

namespace linepick {
namespace {

struct OffsetFromEnd {
  double past_end;       // negative for a point that is beside the line
  double outside_sides;  // 0 for a point that is between them

  double squared() const { return past_end * past_end + outside_sides * outside_sides; }
};

// Locates a point relative to the end of a line's stroke. `outwards` need not be a unit vector.
OffsetFromEnd offset_from_end(Point end, Point outwards, double half_width, Point point) {
  const double extent = length(outwards);
  return {dot(point - end, outwards) / extent,
          std::max(std::abs(cross(outwards, point - end)) / extent - half_width, 0.0)};
}

// Returns true only if the point is certainly farther than `within` from the joint. A mitre or a
// bevel lies behind the start of the next line, and no farther to that line's side than this
// segment's half width. (If the next line is broader, the joint is part of its ink instead.)
bool is_far_from_the_joint(const SegmentView& segments, SegmentId id, End end, Point point,
                           double within) {
  const Segment& segment = segments[id];
  if (segment.style.join == Join::round) return false;
  const Segment* const next = segments.end_shape_source()->untapered_neighbour(segments, id, end);
  if (next == nullptr) return false;
  // The next line runs the same way, so its end of the same name is the one far from the joint.
  const Point along_next = next->at(end) - segment.at(end);
  OffsetFromEnd away = offset_from_end(segment.at(end), along_next, segment.style.width / 2, point);
  away.past_end = std::max(away.past_end, 0.0);
  return away.squared() > within * within;
}

}  // namespace

// All the ink of a straight, untapered segment lies in the infinite strip between its two sides.
double distance_to_shaped_ink(const SegmentView& segments, SegmentId id, Point point,
                              double minimum_width, double within) {
  const Segment& segment = segments[id];
  const EndShapeSource& end_shape_source = *segments.end_shape_source();
  const bool is_straight = segment.a != segment.b && end_shape_source.is_straight_and_untapered(id);
  const bool is_widened = segment.style.width < minimum_width;
  // Zoomed out, the stroke of the minimum width covers even the longest mitre.
  if (is_straight && is_widened && 2 * utmost_reach_of(segments, id) <= minimum_width)
    return distance_to_ink(segment, point, minimum_width);
  // Rounding must not rule out a segment that is just within reach.
  within += 1e-9 * (within + segment.style.width) + 1e-14 * (std::abs(point.x) + std::abs(point.y));
  if (is_straight && !is_widened) {
    const Point along = segment.b - segment.a;
    const End end = dot(point - segment.a, along) < 0 ? End::a : End::b;
    const OffsetFromEnd away = offset_from_end(segment.at(end), end == End::a ? -along : along,
                                               segment.style.width / 2, point);
    if (away.past_end <= 0) return away.outside_sides;
    if (away.outside_sides > within || (away.squared() > within * within &&
                                        is_far_from_the_joint(segments, id, end, point, within)))
      return infinity;
  }
  if (distance_to_segment(segment, point) > within + utmost_reach_of(segments, id) + minimum_width)
    return infinity;
  const auto end_shapes = end_shape_source.of(segments, id);
  return end_shapes ? distance_to_ink_of(segment, *end_shapes, point, minimum_width)
                    : distance_to_ink(segment, point, minimum_width);
}

}  // namespace linepick
