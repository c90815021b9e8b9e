#include <linepick/geometry/curves/curve_span.hpp>

#include <algorithm>
#include <array>

#include <linepick/geometry/curves/root.hpp>

namespace linepick {

CurveSpan CurveSpan::within(Interval part) const {
  CurveSpan inner = *this;
  inner.from = std::max(from, part.from);
  inner.to = std::min(to, part.to);
  inner.chord.a = at((inner.from - from) / (to - from));
  inner.chord.b = at((inner.to - from) / (to - from));
  return inner;
}

Point CurveSpan::at(double u) const {
  return curve == nullptr || u == 0 || u == 1 ? lerp(chord.a, chord.b, u) : curve->at(t_at(u));
}

// The tangent is taken just inside the span, because a curve may have a zero derivative or a corner
// at the very end.
Point CurveSpan::heading(double u) const {
  Point tangent = curve == nullptr ? Point{} : curve->heading(t_at(std::clamp(u, 1e-9, 1 - 1e-9)));
  if (dot(tangent, tangent) == 0) tangent = chord.b - chord.a;
  return dot(tangent, tangent) == 0 ? Point{} : tangent / linepick::length(tangent);
}

double CurveSpan::share_at(double u) const {
  if (curve == nullptr || chord.a == chord.b) return u;
  return std::clamp(project(chord, at(u)).t, 0.0, 1.0);
}

double CurveSpan::u_at(double share) const {
  return root_between(0, 1, [&](double u) { return share_at(u) - share; }).value_or(share);
}

Foot CurveSpan::nearest(Point point) const {
  if (curve == nullptr) {
    return {std::clamp(project(chord, point).t, 0.0, 1.0), nearest_on_segment(chord, point),
            distance_to_segment(chord, point)};
  }
  Foot best{0, chord.a, distance(chord.a, point)};
  const auto offer = [&](double u) {
    const Point place = at(u);
    if (distance(place, point) < best.distance) best = {u, place, distance(place, point)};
  };
  if (const Arc* arc = curve->circular_arc()) {
    offer(std::clamp((arc->parameter_towards(point, t_at(0.5)) - from) / (to - from), 0.0, 1.0));
    return best;
  }
  // This is zero at the foot of a perpendicular from the point.
  const auto overshoot = [&](double u) { return dot(at(u) - point, heading(u)); };
  for_each_nearly_straight_part(*this, [&](double first, double last) {
    offer(last);
    if (const auto foot = root_between(first, last, overshoot)) offer(*foot);
  });
  return best;
}

// This is Richardson extrapolation. The error of a sum of chords goes as the square of their
// length, so four chords have a quarter of the error of two.
double CurveSpan::length() const {
  if (curve == nullptr) return linepick::length(chord);
  if (const Arc* arc = curve->circular_arc())
    return arc->radii().x * arc->sweep_radians() * (to - from);
  const std::array points{chord.a, at(0.25), at(0.5), at(0.75), chord.b};
  const double by_halves = distance(points[0], points[2]) + distance(points[2], points[4]);
  double by_quarters = 0;
  for (std::size_t i = 0; i < 4; ++i) by_quarters += distance(points[i], points[i + 1]);
  return by_quarters + (by_quarters - by_halves) / 3;
}

Box CurveSpan::bounds() const {
  Box box = Box::around(chord.a, chord.b);
  if (curve == nullptr) return box;
  for_each_nearly_straight_part(*this, [&](double first, double last) {
    box.include(at(last));
    for (const auto axis : {&Point::x, &Point::y}) {
      if (const auto turn = root_between(first, last, [&](double u) { return heading(u).*axis; }))
        box.include(at(*turn));
    }
  });
  return box;
}

bool is_beside(const CurveSpan& span, Point point) {
  if (!span.is_curved()) return project(span.chord, point).within_ends();
  const Foot foot = span.nearest(point);
  if (foot.u > 0 && foot.u < 1) return true;
  // The nearest point is an end, which counts if the point is level with it, apart from rounding.
  const double past_the_end = std::abs(dot(point - foot.point, span.heading(foot.u)));
  return past_the_end <= 1e-7 * (foot.distance + length(span.chord));
}

}  // namespace linepick
