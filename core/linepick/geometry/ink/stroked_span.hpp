// A span with its stroke, and the rules that give its profile from that and its neighbours.
#pragma once

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>

namespace linepick {

struct Stroked {
  Span span;
  Ends<double> widths;
  double miter_limit = 4;
  bool is_dashed = false;

  bool has_length() const { return span.is_curved() || span.chord.a != span.chord.b; }
  // Whether it is plain, whatever its neighbours are.
  bool is_plain() const;

  // These two are for one that has a length.
  Brim brim(End end) const;
  Onward as_onward(End end, SegmentId id = no_segment) const;
};

// For one that has a length. `onward` has the nearest lines of its path that have one too.
Profile profile_between(const Stroked& line, const Ends<std::optional<Onward>>& onward);

// For one that has no length. It shows only if it stands for a whole path that has none.
Profile profile_of_dot(const Stroked& dot, bool shows);

}  // namespace linepick
