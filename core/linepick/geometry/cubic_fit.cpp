#include <linepick/geometry/cubic_fit.hpp>

#include <algorithm>

#include <linepick/geometry/span.hpp>

namespace linepick {
namespace {

Span stretch_of(const Curve& curve, double from, double to) {
  return {{curve.at(from), curve.at(to)}, &curve, from, to};
}

// It has the span's ends and tangents, and its middle is on the span too if that makes sense. A
// cubic's middle is that of its chord, moved by 3/8 of the sum of its two arms.
Bezier cubic_like(const Span& span) {
  const Point from = span.chord.a;
  const Point to = span.chord.b;
  const Point out = span.heading(0);
  const Point back = -span.heading(1);
  const double length = span.length();
  const Point guess = midpoint(from, to) + (out + back) * (length / 8);
  const Point arms = (span.nearest(guess).point - midpoint(from, to)) * (8.0 / 3);
  Point reach{cross(arms, back) / cross(out, back), cross(out, arms) / cross(out, back)};
  const auto is_sensible = [&](double arm) { return arm > 0 && arm < length; };
  if (!is_sensible(reach.x) || !is_sensible(reach.y)) reach = {length / 3, length / 3};
  return {{from, from + out * reach.x, to + back * reach.y, to}};
}

bool stays_near(const Span& one, const Span& other, double tolerance) {
  constexpr int samples = 16;
  for (int i = 1; i < samples; ++i) {
    if (other.nearest(one.at(static_cast<double>(i) / samples)).distance > tolerance) return false;
  }
  return true;
}

void fit_cubics(const Span& span, double tolerance, int halvings_left, std::vector<Bezier>& found) {
  const Bezier bezier = cubic_like(span);
  const Curve cubic = curve_of(bezier);
  const Span whole = stretch_of(cubic, 0, 1);
  // The samples may miss the worst place by a little.
  const double allowed = 0.9 * tolerance;
  if (halvings_left == 0 || (stays_near(span, whole, allowed) && stays_near(whole, span, allowed)))
    return found.push_back(bezier);
  const double middle = span.t_at(0.5);
  fit_cubics(stretch_of(*span.curve, span.from, middle), tolerance, halvings_left - 1, found);
  fit_cubics(stretch_of(*span.curve, middle, span.to), tolerance, halvings_left - 1, found);
}

}  // namespace

std::vector<Bezier> beziers_for(const Curve& spline, double tolerance) {
  const auto& shape = std::get<Spline>(spline.shape);
  const bool is_exact = is_made_of_beziers(shape);
  std::vector<Bezier> found;
  for_each_piece(shape, [&](std::span<const Control> controls, double from, double to) {
    if (!is_exact) return fit_cubics(stretch_of(spline, from, to), tolerance, 30, found);
    Bezier& bezier = found.emplace_back(Bezier{.degree = shape.degree});
    std::ranges::transform(controls, bezier.points.begin(), &Control::point);
  });
  found.back().controls().back() = spline.to;
  return found;
}

}  // namespace linepick
