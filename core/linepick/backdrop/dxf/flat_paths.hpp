// The shapes of a DXF file's backdrop (the annotations that are painted under its lines),
// as lists of points, and the budget that limits how many there are. Curves are flattened to
// chords, so that they are simple to clip and transform.
#pragma once

#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick::dxf::backdrop {

// This keeps a path's data well below the 10 MB that libxml2 allows an attribute.
inline constexpr double most_points_in_a_shape = 200'000;

// The output and the time that the backdrop may still use. These are limited because a few bytes of
// DXF, for an array of blocks, can ask for any amount of either.
struct Budget {
  // Nothing more is added once one of these has run out.
  double elements = 100'000;
  double points = 1'000'000;
  double text_bytes = 1'000'000;
  // This limits time, even if nothing is drawn. One unit is the time to read one byte of DXF.
  double work = 200'000'000;

  bool is_spent() const { return elements <= 0 || points <= 0 || text_bytes <= 0 || work <= 0; }
  // A step is about the time that it takes to compute one point or one letter.
  void charge_steps(double count) { work -= 10 * count; }
};

using FlatPath = std::vector<Point>;
using FlatPaths = std::vector<FlatPath>;

FlatPaths transformed(FlatPaths outlines, const Transform& transform);
double count_points(const FlatPaths& outlines);

// Appends the curve's chord ends, including its first point. Throws an Error if the curve is not
// valid, or exceeds a limit.
void add_curve(FlatPath& outline, const CurveShape& shape, Budget& budget);

}  // namespace linepick::dxf::backdrop
