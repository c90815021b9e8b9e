#include <linepick/model/curves/tessellated_curve.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

// A chord over a step h of t deviates from the curve by at most h^2 / 8 times the largest second
// derivative. This returns how many equal steps keep that within the tolerance.
double steps_for(double second_derivative, double tolerance) {
  return std::max(std::ceil(std::sqrt(second_derivative / (8 * tolerance))), 1.0);
}

// An arc of whole quarter turns gets the same number of steps in each, so that a circle has
// vertices at its extremes and keeps its exact width and height.
double count_even_steps(const Arc& arc, double tolerance) {
  const double needed =
      steps_for(arc.frame.largest_scale() * arc.sweep_radians() * arc.sweep_radians(), tolerance);
  const double quarters = std::abs(arc.sweep_degrees) / 90;
  const double whole = std::round(quarters);
  if (whole == 0 || std::abs(quarters - whole) > 1e-9) return needed;
  return std::ceil(needed / whole) * whole;
}

// A cubic's second derivative is at most six times the larger second difference of its control
// points.
double count_even_steps(const Bezier& bezier, double tolerance) {
  const auto [from, first, second, to] = bezier.as_cubic().points;
  const Segment chord{from, to};
  if (std::max(distance_to_segment(chord, first), distance_to_segment(chord, second)) <= tolerance)
    return 1;
  return steps_for(6 * std::max(length(from - first * 2 + second), length(first - second * 2 + to)),
                   tolerance);
}

}  // namespace

// 0.01 mm is finer than the width of a laser's cut or of a pen's tip. The tolerance is also clamped
// relative to the curve's size, so that if a file's unit is wrong, small curves stay smooth and
// huge ones do not need too many chords.
double chord_tolerance(const Curve& curve, Unit unit) {
  const double size = curve.size();
  if (!std::isfinite(size)) check_number(size);  // throws
  const double usual = unit == Unit::none ? 0.001 : convert(0.01, Unit::mm, unit);
  return std::max(std::clamp(usual, size * 1e-6, size / 500), 1e-300);
}

double count_chords(const Curve& curve, double tolerance) {
  double count = 0;
  if (const auto* spline = std::get_if<Spline>(&curve.shape)) {
    for_each_chord_end(*spline, tolerance, [&](double /*t*/) { check_segment_count(++count); });
  } else {
    count = curve.arc() != nullptr ? count_even_steps(*curve.arc(), tolerance)
                                   : count_even_steps(std::get<Bezier>(curve.shape), tolerance);
  }
  check_segment_count(count);
  return count;
}

TessellatedCurve::TessellatedCurve(Curve curve, double tolerance)
    : Curve(std::move(curve)), sag_(tolerance) {
  if (const auto* spline = std::get_if<Spline>(&shape)) {
    vertex_ts_.push_back(0);
    for_each_chord_end(*spline, tolerance, [this](double t) {
      check_segment_count(static_cast<double>(vertex_ts_.size()));
      if (t > vertex_ts_.back()) vertex_ts_.push_back(t);
    });
    vertex_ts_.shrink_to_fit();
    chords_ = static_cast<std::uint32_t>(vertex_ts_.size() - 1);
  } else {
    chords_ = static_cast<std::uint32_t>(count_chords(*this, tolerance));
  }
}

std::uint32_t TessellatedCurve::index_at(double t) const {
  const auto after = vertex_ts_.empty()
                         ? static_cast<std::ptrdiff_t>(t * chords_) + 1
                         : std::ranges::upper_bound(vertex_ts_, t) - vertex_ts_.begin();
  return static_cast<std::uint32_t>(std::clamp<std::ptrdiff_t>(after, 1, chords_) - 1);
}

const std::vector<double>& TessellatedCurve::arc_lengths() const {
  std::call_once(measured_, [this] {
    arc_lengths_.assign(chords_ + 1, 0);
    for (std::uint32_t index = 0; index < chords_; ++index)
      arc_lengths_[index + 1] = arc_lengths_[index] + span(index).length();
  });
  return arc_lengths_;
}

double TessellatedCurve::length() const {
  const Arc* const circle = circular_arc();
  return circle != nullptr ? circle->radii().x * circle->sweep_radians() : arc_lengths().back();
}

double TessellatedCurve::share_before(std::uint32_t index) const {
  return circular_arc() != nullptr || length() == 0 ? vertex_t(index)
                                                    : arc_lengths()[index] / length();
}

double TessellatedCurve::share_at(double t) const {
  if (circular_arc() != nullptr || t == 0 || t == 1) return t;
  const std::uint32_t index = index_at(t);
  const CurveSpan part = span(index);
  return std::lerp(share_before(index), share_before(index + 1),
                   part.share_at((t - part.from) / (part.to - part.from)));
}

double TessellatedCurve::t_at_share(double share) const {
  if (circular_arc() != nullptr || share == 0 || share == 1) return share;
  const auto inner = std::span(arc_lengths()).subspan(1, chords_ - 1);
  const auto index =
      static_cast<std::uint32_t>(std::ranges::upper_bound(inner, share * length()) - inner.begin());
  const double chord_share = share_before(index + 1) - share_before(index);
  const CurveSpan part = span(index);
  return part.t_at(chord_share > 0 ? part.u_at((share - share_before(index)) / chord_share) : 0);
}

std::size_t TessellatedCurve::bytes() const {
  const auto* const spline = std::get_if<Spline>(&shape);
  const std::size_t controls = spline != nullptr ? spline->controls.size() : 0;
  return sizeof(TessellatedCurve) + (vertex_ts_.size() + controls) * sizeof(double) +
         controls * sizeof(ControlPoint);
}

Box bounds_of(const Curve& curve) {
  const TessellatedCurve divided(curve, chord_tolerance(curve, Unit::none));
  Box box;
  for (std::uint32_t index = 0; index < divided.chords(); ++index)
    box.include(divided.span(index).bounds());
  return box;
}

SharedCurve tessellate(Curve curve, Unit unit) {
  if (curve.is_straight()) return nullptr;
  check_point(curve.defining_box().min);
  check_point(curve.defining_box().max);
  const double tolerance = chord_tolerance(curve, unit);
  return std::make_shared<const TessellatedCurve>(std::move(curve), tolerance);
}

}  // namespace linepick
