// Questions about the ink of a view's segments. Each gives the answer that `Ink` would, but most
// are settled without making it.
#pragma once

#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

// For one that is not plain.
double distance_to_shaped_ink(const SegmentView& segments, SegmentId id, Point point,
                              double minimum_width, double within);
// Beyond `within`, the answer may be infinite instead.
inline double distance_to_ink_of(const SegmentView& segments, SegmentId id, Point point,
                                 double minimum_width = 0, double within = infinity) {
  return is_plain(segments, id)
             ? distance_to_ink(segments[id], point, minimum_width)
             : distance_to_shaped_ink(segments, id, point, minimum_width, within);
}

inline bool may_be_mitred(const SegmentView& segments, const Segment& segment) {
  return segments.end_shape_source() != nullptr && segment.style.join == Join::miter &&
         segment.path != 0;
}

// The farthest that its ink could be from the centre line, whatever its neighbours are.
inline double utmost_reach_of(const SegmentView& segments, SegmentId id) {
  const Segment& segment = segments[id];
  if (!may_be_mitred(segments, segment)) return ink_reach(segment);
  const EndShapeSource& end_shape_source = *segments.end_shape_source();
  const double limit = end_shape_source.has_details ? end_shape_source.miter_limit(segment, id)
                                                    : segment.style.miter_limit;
  return std::max(segment.style.width / 2 * limit, ink_reach(segment));
}

// No ink is farther than this from the centre line.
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

// Most lie well inside already, and their corners need not be looked at.
[[gnu::always_inline]] inline void include_ink(Box& box, const SegmentView& segments,
                                               SegmentId id) {
  const Segment& segment = segments[id];
  if (!may_be_mitred(segments, segment)) return box.include(ink_bounds(segment));
  const Box utmost = Box::around(segment.a, segment.b).grown(utmost_reach_of(segments, id));
  if (!box.contains(utmost.min) || !box.contains(utmost.max)) box.include(bounds_of(segments, id));
}

}  // namespace linepick
