// A span with its stroke, and the rules that give its profile from that and its neighbours.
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
  // Whether it is plain, whatever its neighbours are.
  bool is_plain() const;

  // These two are for one that has a length.
  EndEdge end_edge(End end) const;
  NextLine as_onward(End end, SegmentId id = no_segment) const;
};

// For one that has a length. `onward` has the nearest lines of its path that have one too.
EndShapes end_shapes_between(const StrokedSpan& line, const Ends<std::optional<NextLine>>& onward);

// For one that has no length. It shows only if it stands for a whole path that has none.
EndShapes end_shapes_of_dot(const StrokedSpan& dot, bool shows);

}  // namespace linepick
