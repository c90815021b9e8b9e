// Distances to, and bounds of, the ink of the segments in a `SegmentView`, which is the area that
// their strokes cover. These agree with `Ink`, but are called in the inner loops of searches, and
// so settle most cases from simple bounds without building its pieces.
#pragma once

#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

// This is the slow path of `distance_to_ink_of`, for a segment that is not plain: one whose ink
// depends on a taper, a curve or its joints (see end_shapes.hpp).
double distance_to_shaped_ink(const SegmentView& segments, SegmentId id, Point point,
                              double minimum_width, double within);
// A distance greater than `within` may be returned as infinity.
inline double distance_to_ink_of(const SegmentView& segments, SegmentId id, Point point,
                                 double minimum_width = 0, double within = infinity) {
  return is_plain(segments, id)
             ? distance_to_ink(segments[id], point, minimum_width)
             : distance_to_shaped_ink(segments, id, point, minimum_width, within);
}

// Only a drawing has mitres, and only where a segment is in a path (`path` is not 0).
inline bool may_be_mitred(const SegmentView& segments, const Segment& segment) {
  return segments.end_shape_source() != nullptr && segment.style.join == Join::miter &&
         segment.path != 0;
}

// Returns how far the segment's ink could be from its centre line, whatever its neighbours are.
inline double utmost_reach_of(const SegmentView& segments, SegmentId id) {
  const Segment& segment = segments[id];
  if (!may_be_mitred(segments, segment)) return ink_reach(segment);
  const EndShapeSource& end_shape_source = *segments.end_shape_source();
  const double limit = end_shape_source.has_details ? end_shape_source.miter_limit(segment, id)
                                                    : segment.style.miter_limit;
  return std::max(segment.style.width / 2 * limit, ink_reach(segment));
}

// Returns a tighter bound than `utmost_reach_of`, by looking at the neighbours.
inline double reach_of(const SegmentView& segments, SegmentId id) {
  const Segment& segment = segments[id];
  return may_be_mitred(segments, segment)
             ? segments.end_shape_source()->reach_of_mitred(segments, id)
             : ink_reach(segment);
}

inline Box bounds_of(const SegmentView& segments, SegmentId id) {
  const Segment& segment = segments[id];
  return may_be_mitred(segments, segment) ? bounds_of(segment, end_shapes_of(segments, id))
                                          : ink_bounds(segment);
}

// Grows the box to hold the segment's ink. Most segments lie well inside it already, and their
// mitres need not be computed.
[[gnu::always_inline]] inline void include_ink(Box& box, const SegmentView& segments,
                                               SegmentId id) {
  const Segment& segment = segments[id];
  if (!may_be_mitred(segments, segment)) return box.include(ink_bounds(segment));
  const Box utmost = Box::around(segment.a, segment.b).grown(utmost_reach_of(segments, id));
  if (!box.contains(utmost.min) || !box.contains(utmost.max)) box.include(bounds_of(segments, id));
}

}  // namespace linepick
