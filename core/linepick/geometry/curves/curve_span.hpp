// The true line that a segment stands for: the segment itself, or the stretch of a curve that it is
// a chord of. Places along it are given by u, from 0 at the segment's a to 1 at its b.
#pragma once

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

struct Foot {
  double u = 0;
  Point point{};
  double distance = 0;
};

// A place on a whole line. The point may be off it by rounding, or a little more.
struct Place {
  double t = 0;
  Point point{};
};

struct CurveSpan {
  Segment chord;
  const Curve* curve = nullptr;  // null for a straight line
  double from = 0;               // the curve's t at each end
  double to = 1;
  double sag = 0;  // it is never farther from the chord than this

  bool is_curved() const { return curve != nullptr; }
  // Whether the whole line ends there.
  bool ends_at(End end) const { return end == End::a ? from == 0 : to == 1; }
  double t_at(double u) const { return std::lerp(from, to, u); }

  // As much of it as lies in a range of the line's t.
  CurveSpan within(Interval part) const;

  Point at(double u) const;
  // Of length 1, unless the span has none.
  Point heading(double u) const;
  // How much of its length comes before a place, which is not u where a curve changes its pace. It
  // is measured along the chord.
  double share_at(double u) const;
  double u_at(double share) const;
  // The nearest point, among those from end to end.
  Foot nearest(Point point) const;
  double length() const;
  Box bounds() const;
};

// Gives ranges of u in which it turns so little that it has at most one foot, or one extreme. Those
// are its halves, except in a bend that is tighter than the sag.
template <class Visit>
void for_each_nearly_straight_part(const CurveSpan& span, Visit visit) {
  constexpr double gentle_turn = 0.95;  // a cosine
  const auto halve = [&](const auto& again, double from, Point from_way, double to,
                         Point to_way) -> void {
    if (to - from < 1 && (dot(from_way, to_way) > gentle_turn || to - from < 1e-3))
      return visit(from, to);
    const double middle = (from + to) / 2;
    const Point middle_way = span.heading(middle);
    again(again, from, from_way, middle, middle_way);
    again(again, middle, middle_way, to, to_way);
  };
  halve(halve, 0, span.heading(0), 1, span.heading(1));
}

// Whether the foot of the perpendicular falls on it.
bool is_beside(const CurveSpan& span, Point point);

}  // namespace linepick
