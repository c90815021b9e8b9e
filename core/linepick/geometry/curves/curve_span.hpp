// A span is the exact geometry behind a segment: the segment itself, or the part of a curve that it
// is a chord of. A *line* is either one straight segment or a whole curve, which a drawing stores
// as several chords. Queries find chords through the spatial index, and then ask their spans for
// exact answers.
//
// There are two parameters: u runs over the span, from 0 at the chord's end a to 1 at its end b,
// and t runs from 0 to 1 over the whole line.
#pragma once

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

// The point of a span that is nearest to some other point.
struct Foot {
  double u = 0;
  Point point{};
  double distance = 0;
};

// A position on a whole line. The point is kept beside t so that it can match a point of another
// line exactly, and so it may be slightly off this one.
struct PointOnLine {
  double t = 0;
  Point point{};
};

// Returns the part of a curve between two positions, with exactly their points as its ends.
inline Curve part_between(const Curve& curve, PointOnLine from, PointOnLine to) {
  return with_ends(part_of(curve, from.t, to.t), from.point, to.point);
}

struct CurveSpan {
  Segment chord;
  const Curve* curve = nullptr;  // null for a straight line
  double from = 0;               // the curve's t at each end
  double to = 1;
  double sag = 0;  // the curve is never farther from the chord than this

  bool is_curved() const { return curve != nullptr; }
  // Whether this end of the span is also an end of the whole line.
  bool ends_at(End end) const { return end == End::a ? from == 0 : to == 1; }
  double t_at(double u) const { return std::lerp(from, to, u); }

  // Returns the part of the span that lies in a range of t.
  CurveSpan within(Interval part) const;

  Point at(double u) const;
  // Returns the point at a t of the whole line, which may lie outside the span.
  Point point_on_line(double t) const { return is_curved() ? curve->at(t) : at(t); }
  // Returns the unit tangent, or zero if the span has no length.
  Point heading(double u) const;
  // These two convert between u and the fraction ("share") of the span's length that comes before
  // it, measured along the chord. The two differ where a curve's speed varies.
  double share_at(double u) const;
  double u_at(double share) const;
  // Returns the nearest point of the span, which may be an end.
  Foot nearest(Point point) const;
  double length() const;
  Box bounds() const;
  // Returns a box that holds the span. It is quicker than `bounds`, but not tight for a curve.
  Box loose_bounds() const { return Box::around(chord.a, chord.b).grown(sag); }
};

// Calls `visit(from, to)` with ranges of u in which the span turns so little that it has at most
// one foot of the perpendicular from a given point, or one extreme in x or y. So `root_between` can
// find that place. Usually these are just the span's two halves. Tight bends are halved further.
template <class Visit>
void for_each_nearly_straight_part(const CurveSpan& span, Visit visit) {
  constexpr double least_cosine = 0.95;  // of the angle between the tangents at the two ends
  const auto halve = [&](const auto& recurse, double from, Point from_heading, double to,
                         Point to_heading) -> void {
    const bool is_whole_span = to - from == 1;
    const bool turns_little = dot(from_heading, to_heading) > least_cosine;
    const bool is_tiny = to - from < 1e-3;  // this ends the halving at a cusp
    if (!is_whole_span && (turns_little || is_tiny)) return visit(from, to);
    const double middle = (from + to) / 2;
    const Point middle_heading = span.heading(middle);
    recurse(recurse, from, from_heading, middle, middle_heading);
    recurse(recurse, middle, middle_heading, to, to_heading);
  };
  halve(halve, 0, span.heading(0), 1, span.heading(1));
}

// Whether a perpendicular from the point lands on the span, and not beyond an end.
bool is_beside(const CurveSpan& span, Point point);

}  // namespace linepick
