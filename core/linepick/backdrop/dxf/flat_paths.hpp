// What a DXF's backdrop may still take. A few bytes of array or of pattern can ask for any amount.
#pragma once

#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick::dxf::backdrop {

// Keeps a path well below the 10 MB that libxml2 allows an attribute.
inline constexpr double most_points_in_a_shape = 200'000;
inline constexpr double most_lines_in_a_pattern = 20'000;

struct Budget {
  // Nothing more is added once one of these has run out.
  double elements = 100'000;
  double points = 1'000'000;
  double text_bytes = 1'000'000;
  // For what takes time and may show nothing: in bytes of DXF that could be read instead.
  double work = 200'000'000;

  // A pattern that would pass this becomes a tint.
  double pattern_lines = 200'000;

  bool is_spent() const { return elements <= 0 || points <= 0 || text_bytes <= 0 || work <= 0; }
  // A step is about what it takes to work out a point or a letter.
  void charge_steps(double count) { work -= 10 * count; }
};

// Shapes as rows of points. Their curves are chords, so that they can be cut and transformed.

using FlatPath = std::vector<Point>;
using FlatPaths = std::vector<FlatPath>;

FlatPaths transformed(FlatPaths outlines, const Transform& transform);
double count_points(const FlatPaths& outlines);

// Adds it from end to end. Throws an Error if it is not sound, or passes a limit.
void add_curve(FlatPath& outline, const Shape& shape, Budget& budget);

}  // namespace linepick::dxf::backdrop
