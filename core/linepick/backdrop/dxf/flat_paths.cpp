#include <linepick/backdrop/dxf/flat_paths.hpp>

#include <linepick/model/curves/tessellated_curve.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf::backdrop {

FlatPaths transformed(FlatPaths outlines, const Transform& transform) {
  for (FlatPath& outline : outlines) {
    for (Point& point : outline) point = transform(point);
  }
  return outlines;
}

double count_points(const FlatPaths& outlines) {
  std::size_t count = 0;
  for (const FlatPath& outline : outlines) count += outline.size();
  return static_cast<double>(count);
}

void add_curve(FlatPath& outline, const CurveShape& shape, Budget& budget) {
  const auto* const spline = std::get_if<Spline>(&shape);
  if (spline != nullptr && !spline->is_well_formed()) throw Error("a spline is not sound");
  const Curve curve = curve_of(shape);
  check_number(curve.size());

  // Evaluating a spline costs the square of its degree.
  const double cost = spline != nullptr ? static_cast<double>(spline->degree * spline->degree) : 1;
  const auto add = [&](double t) {
    budget.charge_steps(cost);
    if (budget.is_spent() || static_cast<double>(outline.size()) > most_points_in_a_shape)
      throw Error("an outline has too many points");
    outline.push_back(curve.at(t));
  };
  // This tolerance gives a circle 160 chords.
  const double tolerance = std::max(curve.size() * 1e-4, 1e-100);
  add(0);
  if (spline != nullptr) return for_each_chord_end(*spline, tolerance, add);
  const double chords = count_chords(curve, tolerance);
  for (double chord = 1; chord <= chords; ++chord) add(chord / chords);
}

}  // namespace linepick::dxf::backdrop
