#include <linepick/geometry/curves/spline.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

constexpr std::size_t most_halvings = 30;

using DeBoorRow = std::array<ControlPoint, highest_spline_degree + 1>;

// Interpolates two weighted points, with the result that homogeneous coordinates would give.
ControlPoint blend(const ControlPoint& p, const ControlPoint& q, double t) {
  if (p.weight == q.weight || t == 1) return {lerp(p.point, q.point, t), q.weight};
  const double weight = std::lerp(p.weight, q.weight, t);
  return {lerp(p.point, q.point, t * q.weight / weight), weight};
}

// Converts t to a value on the scale of the knots.
double knot_at(const Spline& spline, double t) {
  return std::lerp(spline.knots[spline.degree], spline.knots[spline.controls.size()], t);
}

enum class KnotSide { before, after };

// Returns the index of the first control point that affects the spline just to that side of a knot
// value. At either end of the spline, the side that lies within it is taken instead.
std::size_t first_control_at(const Spline& spline, double value, KnotSide side) {
  const auto inner =
      std::span(spline.knots).first(spline.controls.size()).subspan(spline.degree + 1);
  const bool after =
      value == knot_at(spline, 0) || (side == KnotSide::after && value < knot_at(spline, 1));
  const auto next =
      after ? std::ranges::upper_bound(inner, value) : std::ranges::lower_bound(inner, value);
  return static_cast<std::size_t>(next - inner.begin());
}

// De Boor's algorithm, one step at a time. It starts with the row of control points that affect one
// knot interval. Each step blends neighbours, which leaves a row from `first` to `last` that is one
// point shorter. After as many steps as the degree, the one point that is left is on the spline.
class DeBoor {
 public:
  DeBoor(const Spline& spline, std::size_t first)
      : degree_(spline.degree), knots_(std::span(spline.knots).subspan(first)) {
    std::ranges::copy(std::span(spline.controls).subspan(first, degree_ + 1), row_.begin());
  }

  void step(double value) {
    ++steps_;
    for (std::size_t i = degree_; i >= steps_; --i) {
      row_[i] = blend(row_[i - 1], row_[i],
                      (value - knots_[i]) / (knots_[i + degree_ + 1 - steps_] - knots_[i]));
    }
  }
  const ControlPoint& first() const { return row_[steps_]; }
  const ControlPoint& last() const { return row_[degree_]; }

 private:
  std::size_t degree_;
  std::span<const double> knots_;
  DeBoorRow row_;
  std::size_t steps_ = 0;
};

// Runs de Boor's algorithm but for its final step. Afterwards `first` and `last` are the two points
// that the final step would blend. They lie on the tangent.
DeBoor all_but_the_last_step(const Spline& spline, double value) {
  DeBoor de_boor(spline, first_control_at(spline, value, KnotSide::after));
  for (std::size_t step = 1; step < spline.degree; ++step) de_boor.step(value);
  return de_boor;
}

// This and `clamp_end` cut the spline at a knot value in its first or last interval. The edges of
// de Boor's triangle are the control points of the two sides of the cut.
void clamp_start(Spline& spline, double value) {
  DeBoor de_boor(spline, 0);
  for (std::size_t i = spline.degree; i-- > 0;) {
    de_boor.step(value);
    spline.controls[i] = de_boor.last();
  }
  std::fill_n(spline.knots.begin(), spline.degree + 1, value);
}

void clamp_end(Spline& spline, double value) {
  const std::size_t first = spline.controls.size() - spline.degree - 1;
  DeBoor de_boor(spline, first);
  for (std::size_t i = 1; i <= spline.degree; ++i) {
    de_boor.step(value);
    spline.controls[first + i] = de_boor.first();
  }
  std::fill_n(spline.knots.rbegin(), spline.degree + 1, value);
}

void reverse_spline(Spline& spline) {
  const double sum = spline.knots.front() + spline.knots.back();
  std::ranges::reverse(spline.controls);
  std::ranges::reverse(spline.knots);
  for (double& knot : spline.knots) knot = sum - knot;
  SplineMetadata& metadata = spline.metadata;
  std::ranges::reverse(metadata.fit_points);
  std::swap(metadata.start_tangent, metadata.end_tangent);
  // Unlike -x, 0 - x never gives -0.
  metadata.start_tangent = Point{} - metadata.start_tangent;
  metadata.end_tangent = Point{} - metadata.end_tangent;
}

// Halves a Bézier until each part is flat, and visits the t at which each ends. A Bézier lies
// within the convex hull of its control points, so it is flat once they all lie near its chord. The
// first `order` entries of `rows` are its control points, and the rest is scratch space for its
// halves.
void halve_until_flat(std::span<ControlPoint> rows, std::size_t order, Interval part,
                      double tolerance, const std::function<void(double)>& visit) {
  const auto curve = rows.first(order);
  const Segment chord{curve.front().point, curve.back().point};
  const bool flat =
      std::ranges::none_of(curve.subspan(1, order - 2), [&](const ControlPoint& control) {
        return distance_to_segment(chord, control.point) > tolerance;
      });
  if (flat || part.to - part.from <= 1.0 / (1 << most_halvings)) return visit(part.to);

  // De Casteljau's algorithm writes the first half to the next row, and leaves the second in place.
  const auto first_half = rows.subspan(order);
  first_half[0] = curve.front();
  for (std::size_t left = order - 1; left > 0; --left) {
    for (std::size_t i = 0; i < left; ++i) curve[i] = blend(curve[i], curve[i + 1], 0.5);
    first_half[order - left] = curve.front();
  }
  const double middle = (part.from + part.to) / 2;
  halve_until_flat(first_half, order, {part.from, middle}, tolerance, visit);
  halve_until_flat(rows, order, {middle, part.to}, tolerance, visit);
}

}  // namespace

Spline Spline::clamped(std::size_t degree, std::vector<ControlPoint> controls) {
  Spline spline{degree, std::move(controls)};
  const std::size_t count = spline.controls.size();
  for (std::size_t i = 0; degree < count && i <= count + degree; ++i)
    spline.knots.push_back(static_cast<double>(std::clamp(i, degree, count) - degree));
  return spline;
}

bool Spline::is_well_formed() const {
  const auto is_in_range = [](double size) { return size > 1e-100 && size < 1e100; };
  return degree >= 1 && degree <= highest_spline_degree && degree < controls.size() &&
         knots.size() == controls.size() + degree + 1 && std::ranges::is_sorted(knots) &&
         is_in_range(knots.back() - knots.front()) &&
         is_in_range(knots[controls.size()] - knots[degree]) &&
         std::ranges::all_of(controls, is_in_range, &ControlPoint::weight);
}

bool Spline::is_continuous() const {
  const double first = knot_at(*this, 0);
  const double last = knot_at(*this, 1);
  const double least_step = 1e-9 * std::max(std::abs(first), std::abs(last));
  for (std::size_t i = degree; i < controls.size(); ++i) {
    if (knots[i + 1] != knots[i] && knots[i + 1] - knots[i] < least_step) return false;
  }
  // A knot that occurs more times than the degree divides the spline into two independent parts.
  for (std::size_t i = 1; i < controls.size(); ++i) {
    const bool may_jump = knots[i] == knots[i + degree] && knots[i] > first && knots[i] < last;
    if (may_jump && controls[i - 1].point != controls[i].point) return false;
  }
  return true;
}

bool Spline::is_clamped() const {
  const std::size_t count = controls.size();
  return knots.front() == knots[degree] && knots[degree] < knots[degree + 1] &&
         knots[count - 1] < knots[count] && knots[count] == knots.back();
}

bool Spline::is_rational() const {
  return std::ranges::adjacent_find(controls, std::not_equal_to{}, &ControlPoint::weight) !=
         controls.end();
}

double Spline::size() const {
  Box hull;
  for_each_bezier(*this, [&](std::span<const ControlPoint> bezier, double /*from*/, double /*to*/) {
    for (const ControlPoint& control : bezier) hull.include(control.point);
  });
  return length(hull.size());
}

Point Spline::at(double t) const {
  const double value = knot_at(*this, t);
  DeBoor de_boor = all_but_the_last_step(*this, value);
  de_boor.step(value);
  return de_boor.last().point;
}

Point Spline::heading(double t) const {
  const DeBoor de_boor = all_but_the_last_step(*this, knot_at(*this, t));
  return de_boor.last().point - de_boor.first().point;
}

SplineMetadata transformed(SplineMetadata metadata, const Transform& transform) {
  // After a non-uniform scaling, the same fit points would define a different curve.
  if (transform.largest_scale() > transform.mean_scale() * (1 + 1e-12))
    metadata = {metadata.closed, metadata.periodic};
  for (Point& point : metadata.fit_points) point = transform(point);
  for (Point* tangent : {&metadata.start_tangent, &metadata.end_tangent}) {
    if (*tangent != Point{}) *tangent = transform.of_vector(*tangent) / transform.mean_scale();
  }
  return metadata;
}

Spline transformed(Spline spline, const Transform& transform) {
  for (ControlPoint& control : spline.controls) control.point = transform(control.point);
  spline.metadata = transformed(std::move(spline.metadata), transform);
  return spline;
}

Spline part_of(const Spline& spline, double from, double to) {
  if (from == 1 && to == 0) {
    Spline reversed = spline;
    reverse_spline(reversed);
    return reversed;
  }
  // A cut that misses a knot only by rounding is moved onto it, or it would leave a tiny knot
  // interval.
  const auto value_at = [&](double t) {
    const double value = knot_at(spline, t);
    const double rounding =
        1e-8 * std::max(std::abs(knot_at(spline, 0)), std::abs(knot_at(spline, 1)));
    const auto near = std::ranges::lower_bound(spline.knots, value - rounding);
    return t > 0 && t < 1 && *near <= value + rounding ? *near : value;
  };
  const double start = value_at(std::min(from, to));
  const double end = value_at(std::max(from, to));
  if (start >= end) return Spline::clamped(1, {{spline.at(from)}, {spline.at(to)}});

  const std::size_t first = first_control_at(spline, start, KnotSide::after);
  const std::size_t count =
      first_control_at(spline, end, KnotSide::before) + spline.degree + 1 - first;
  const auto controls = std::span(spline.controls).subspan(first, count);
  const auto knots = std::span(spline.knots).subspan(first, count + spline.degree + 1);
  Spline part{spline.degree, {controls.begin(), controls.end()}, {knots.begin(), knots.end()}};
  clamp_start(part, start);
  clamp_end(part, end);
  if (from > to) reverse_spline(part);
  return part;
}

Spline joined(Spline first, const Spline& second) {
  const double scale = first.controls.back().weight / second.controls.front().weight;
  const double shift = first.knots.back() - second.knots.front();
  for (const ControlPoint& control : std::span(second.controls).subspan(1))
    first.controls.push_back({control.point, control.weight * scale});
  first.knots.pop_back();
  for (const double knot : std::span(second.knots).subspan(second.degree + 1))
    first.knots.push_back(knot + shift);
  return first;
}

// The Bézier points are values of the spline's blossom: de Boor's algorithm with the interval's end
// as the parameter of some steps, and its start as that of the rest.
void for_each_bezier(const Spline& spline, const BezierVisitor& visit) {
  const std::size_t degree = spline.degree;
  const double origin = knot_at(spline, 0);
  const double extent = knot_at(spline, 1) - origin;
  DeBoorRow bezier;
  for (std::size_t first = 0; first + degree < spline.controls.size(); ++first) {
    const double start = spline.knots[first + degree];
    const double end = spline.knots[first + degree + 1];
    if (start == end) continue;
    for (std::size_t ends = 0; ends <= degree; ++ends) {
      DeBoor de_boor(spline, first);
      for (std::size_t step = 1; step <= degree; ++step) de_boor.step(step <= ends ? end : start);
      bezier[ends] = de_boor.last();
    }
    visit(std::span(bezier).first(degree + 1), (start - origin) / extent, (end - origin) / extent);
  }
}

void for_each_chord_end(const Spline& spline, double tolerance,
                        const std::function<void(double)>& visit) {
  const std::size_t order = spline.degree + 1;
  std::vector<ControlPoint> rows(order * (most_halvings + 1));
  for_each_bezier(spline, [&](std::span<const ControlPoint> bezier, double from, double to) {
    std::ranges::copy(bezier, rows.begin());
    halve_until_flat(rows, order, Interval{0, 1}, tolerance,
                     [&](double t) { visit(std::lerp(from, to, t)); });
  });
}

}  // namespace linepick
