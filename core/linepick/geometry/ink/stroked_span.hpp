// A span (a straight segment, or the part of a curve that one chord stands for) together with its
// stroke. The functions below choose its caps and joints, from that stroke and from its neighbours.
// The model and the renderer both use these, so what is picked is what is painted.
#pragma once

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>

namespace linepick {

struct StrokedSpan {
  CurveSpan span;
  Ends<double> widths;
  double miter_limit = 4;
  bool is_dashed = false;

  bool has_length() const { return span.is_curved() || span.chord.a != span.chord.b; }
  // Whether it needs no end shapes, whatever its neighbours are, because its own caps describe both
  // its ends.
  bool is_plain() const;

  // These two require the span to have a length. The second describes the span to its neighbour at
  // that end.
  EndEdge end_edge(End end) const;
  NextLine as_next_line(End end, SegmentId id = no_segment) const;
};

// Returns the end shapes of a span that has a length. `next_line` holds the nearest line in each
// direction along its path that has a length too.
EndShapes end_shapes_between(const StrokedSpan& line,
                             const Ends<std::optional<NextLine>>& next_line);

// Returns the end shapes of a span with no length. The dot is given no width unless `shows` is set,
// which it should be only if the dot's whole path has no length.
EndShapes end_shapes_of_dot(const StrokedSpan& dot, bool shows);

}  // namespace linepick
