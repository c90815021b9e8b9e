#include <linepick/geometry/curves/fitting.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {
namespace {

// Samples may miss the worst point by a little, so their error may be only this fraction of the
// tolerance.
constexpr double sampling_margin = 0.9;
// These end the subdivision where the error never falls within the tolerance.
constexpr int most_cubic_halvings = 30;
constexpr int most_biarc_halvings = 14;

CurveSpan span_between(const Curve& curve, double from, double to) {
  return {{curve.at(from), curve.at(to)}, &curve, from, to};
}

// Returns a cubic with the span's ends and tangents. The lengths of its two control arms are chosen
// to put its middle on the span: a cubic's middle is that of its chord, plus 3/8 of the sum of the
// arms. If that gives absurd arms, each is a third of the span's length.
Bezier cubic_like(const CurveSpan& span) {
  const Point from = span.chord.a;
  const Point to = span.chord.b;
  const Point out = span.heading(0);
  const Point back = -span.heading(1);
  const double length = span.length();
  const Point guess = midpoint(from, to) + (out + back) * (length / 8);
  const Point sum_of_arms = (span.nearest(guess).point - midpoint(from, to)) * (8.0 / 3);
  double out_arm = cross(sum_of_arms, back) / cross(out, back);
  double back_arm = cross(out, sum_of_arms) / cross(out, back);
  const auto is_sensible = [&](double arm) { return arm > 0 && arm < length; };
  if (!is_sensible(out_arm) || !is_sensible(back_arm)) out_arm = back_arm = length / 3;
  return {{from, from + out * out_arm, to + back * back_arm, to}};
}

bool stays_near(const CurveSpan& one, const CurveSpan& other, double tolerance) {
  constexpr int samples = 16;
  for (int i = 1; i < samples; ++i) {
    if (other.nearest(one.at(static_cast<double>(i) / samples)).distance > tolerance) return false;
  }
  return true;
}

void fit_cubics(const CurveSpan& span, double tolerance, int halvings_left,
                std::vector<Bezier>& found) {
  const Bezier bezier = cubic_like(span);
  const Curve cubic = curve_of(bezier);
  const CurveSpan whole = span_between(cubic, 0, 1);
  const double allowed = sampling_margin * tolerance;
  if (halvings_left == 0 || (stays_near(span, whole, allowed) && stays_near(whole, span, allowed)))
    return found.push_back(bezier);
  const double middle = span.t_at(0.5);
  fit_cubics(span_between(*span.curve, span.from, middle), tolerance, halvings_left - 1, found);
  fit_cubics(span_between(*span.curve, middle, span.to), tolerance, halvings_left - 1, found);
}

using Biarc = std::array<LineOrArc, 2>;

// Returns two arcs that have the span's ends and tangents, and are tangent to each other. Of the
// many such pairs, this is the one whose four tangent arms have the same length d. That satisfies
// |chord - d (leaving + arriving)| = 2 d, which is a quadratic in d.
std::optional<Biarc> biarc_like(const CurveSpan& span) {
  const auto [a, b] = std::pair{span.chord.a, span.chord.b};
  const Point leaving = span.heading(0);
  const Point arriving = span.heading(1);
  if (dot(b - a, leaving) <= 0 || dot(b - a, arriving) <= 0) return std::nullopt;
  const double ahead = dot(b - a, leaving + arriving);
  const double squared = dot(b - a, b - a);
  const double arm =
      squared / (ahead + std::sqrt(ahead * ahead + 2 * (1 - dot(leaving, arriving)) * squared));
  const Point joint = midpoint(a + leaving * arm, b - arriving * arm);
  return Biarc{LineOrArc::from_tangent(a, leaving, joint),
               LineOrArc::from_tangent(b, -arriving, joint).reversed()};
}

bool stays_near(const CurveSpan& span, const Biarc& biarc, double tolerance) {
  const Point joint = biarc.front().to;
  constexpr int samples = 12;
  for (int i = 1; i < samples; ++i) {
    const Point point = span.at(static_cast<double>(i) / samples);
    const bool is_before_joint = dot(point - joint, biarc.front().heading_at(joint)) < 0;
    const LineOrArc& arc = is_before_joint ? biarc.front() : biarc.back();
    if (distance(arc.foot_of(point), point) > tolerance) return false;
  }
  return true;
}

// No biarc fits across a cusp, so what is left when the halvings run out becomes a straight line.
void fit_biarcs(const CurveSpan& span, double tolerance, int halvings_left,
                std::vector<LineOrArc>& found) {
  const auto biarc = biarc_like(span);
  if (biarc && stays_near(span, *biarc, sampling_margin * tolerance)) {
    found.insert(found.end(), biarc->begin(), biarc->end());
  } else if (halvings_left > 0) {
    const double middle = span.t_at(0.5);
    fit_biarcs(span_between(*span.curve, span.from, middle), tolerance, halvings_left - 1, found);
    fit_biarcs(span_between(*span.curve, middle, span.to), tolerance, halvings_left - 1, found);
  } else if (span.chord.a != span.chord.b) {
    found.push_back({span.chord.a, span.chord.b});
  }
}

}  // namespace

// Taking x^2 + y^2 as the fitted quantity makes the problem linear: two equations for the centre,
// relative to the points' mean. Cramer's rule solves them.
std::optional<Arc> fit_whole_circle(std::span<const Point> points) {
  const auto count = static_cast<double>(points.size());
  Point mean;
  for (const Point point : points) mean = mean + (point - points.front()) / count;
  mean = mean + points.front();
  Point x_column;  // the columns of the equations' 2 x 2 matrix
  Point y_column;
  Point right_side;
  for (const Point point : points) {
    const Point away = point - mean;
    x_column = x_column + away * away.x;
    y_column = y_column + away * away.y;
    right_side = right_side + away * (dot(away, away) / 2);
  }
  const double determinant = cross(x_column, y_column);
  if (determinant <= 0) return std::nullopt;
  const Point centre =
      mean + Point{cross(right_side, y_column), cross(x_column, right_side)} / determinant;
  double radius = 0;
  for (const Point point : points) radius += distance(point, centre) / count;
  return Arc::of_circle(centre, radius, 0,
                        std::copysign(360, cross(points[0] - centre, points[1] - centre)));
}

std::optional<Arc> find_intended_arc(const Curve& curve) {
  if (curve.arc() != nullptr) return *curve.arc();
  const auto* const spline = std::get_if<Spline>(&curve.shape);
  constexpr std::size_t most_controls = 48;  // with more, the samples could miss a notch
  if (spline == nullptr || curve.from != curve.to || spline->controls.size() > most_controls)
    return std::nullopt;
  std::array<Point, 4 * most_controls> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = curve.at(static_cast<double>(i) / points.size());
  const auto fitted = fit_whole_circle(points);
  if (!fitted) return std::nullopt;

  // The usual four cubics deviate from a circle by 0.03% of the radius, but are exact where they
  // meet. So the radius is measured at the start, and the rest may be 0.2% off it.
  const double radius = distance(curve.from, fitted->centre());
  const bool is_round = std::ranges::all_of(points, [&](Point point) {
    return std::abs(distance(point, fitted->centre()) - radius) <= radius / 500;
  });
  if (!is_round) return std::nullopt;
  return Arc::of_circle(fitted->centre(), radius, 0, fitted->sweep_degrees);
}

std::vector<Bezier> spline_to_beziers(const Curve& spline, double tolerance) {
  const auto& shape = std::get<Spline>(spline.shape);
  const bool is_exact = is_made_of_beziers(shape);
  std::vector<Bezier> found;
  for_each_bezier(shape, [&](std::span<const ControlPoint> controls, double from, double to) {
    if (!is_exact)
      return fit_cubics(span_between(spline, from, to), tolerance, most_cubic_halvings, found);
    Bezier& bezier = found.emplace_back(Bezier{.degree = shape.degree});
    std::ranges::transform(controls, bezier.points.begin(), &ControlPoint::point);
  });
  found.back().controls().back() = spline.to;
  return found;
}

std::vector<LineOrArc> fit_lines_and_arcs(const Curve& curve, double tolerance) {
  if (const Arc* const arc = curve.circular_arc())
    return {LineOrArc::from_arc(*arc, curve.from, curve.to)};
  std::vector<LineOrArc> found;
  const auto fit = [&](double from, double to) {
    fit_biarcs(span_between(curve, from, to), tolerance, most_biarc_halvings, found);
  };
  // A spline may have a corner at any knot.
  if (const auto* const spline = std::get_if<Spline>(&curve.shape)) {
    for_each_bezier(*spline, [&](std::span<const ControlPoint> /*bezier*/, double from, double to) {
      fit(from, to);
    });
  } else {
    fit(0, 1);
  }
  return found;
}

}  // namespace linepick
