#include <linepick/io/patch/file_coordinate_mapper.hpp>

#include <array>
#include <charconv>

#include <linepick/geometry/box.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

double to_twelve_digits(double value) {
  std::array<char, 32> text{};
  const auto written =
      std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific, 11);
  std::from_chars(text.begin(), written.ptr, value);
  return value + 0.0;  // turns -0 into 0
}

// Returns the numbers that are worth writing in place of this one, best first. The last is 0,
// because cancellation may have left a tiny value where the file had a 0.
std::array<double, 5> candidates_near(double value) {
  const double below = std::nextafter(value, -infinity);
  const double above = std::nextafter(value, infinity);
  return {to_twelve_digits(value), value, below, above, 0};
}

}  // namespace

double without_float_noise(double value) {
  const double rounded = to_twelve_digits(value);
  return std::abs(rounded - value) <= 1e-15 * std::abs(value) ? rounded : value + 0.0;
}

Point without_float_noise(Point point) {
  return {without_float_noise(point.x), without_float_noise(point.y)};
}

FileCoordinateMapper::FileCoordinateMapper(const Transform& to_drawing, RoundingGoal rounding)
    : to_drawing_(to_drawing),
      rounding_(rounding),
      only_flips_(to_drawing == Transform::scaling(std::copysign(1, to_drawing.x_axis.x),
                                                   std::copysign(1, to_drawing.y_axis.y))) {
  const auto inverse = to_drawing.inverse();
  if (!inverse) throw Error("a transform presses it flat");
  from_drawing_ = *inverse;
}

// Inverts the transform, and then searches the neighbouring doubles for a point that the forward
// transform maps exactly to `point`.
Point FileCoordinateMapper::operator()(Point point) const {
  // Adding a zero point turns -0 into 0.
  const Point estimate = from_drawing_.of_vector(point - to_drawing_.origin) + Point{};
  if (only_flips_) return estimate;
  if (rounding_ == RoundingGoal::shortest) return without_float_noise(estimate);
  const auto ys = candidates_near(estimate.y);
  for (const double x : candidates_near(estimate.x)) {
    for (const double y : ys) {
      if (to_drawing_({x, y}) == point) return {x, y};
    }
  }
  return without_float_noise(estimate);
}

Curve FileCoordinateMapper::operator()(const Curve& curve) const {
  Curve in_file = transformed(curve, from_drawing_);
  if (only_flips_) return in_file;
  in_file.from = (*this)(curve.from);
  in_file.to = (*this)(curve.to);
  if (auto* arc = std::get_if<Arc>(&in_file.shape)) {
    arc->frame.origin = (*this)(curve.arc()->centre());
    for (Point* axis : {&arc->frame.x_axis, &arc->frame.y_axis}) *axis = without_float_noise(*axis);
  }
  if (auto* bezier = std::get_if<Bezier>(&in_file.shape))
    std::ranges::transform(std::get<Bezier>(curve.shape).controls(), bezier->points.begin(), *this);
  return in_file;
}

}  // namespace linepick
