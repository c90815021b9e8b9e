// Shapes as rows of points. Their curves are chords, so that they can be cut and transformed.
#pragma once

#include <vector>

#include <linepick/backdrop/dxf/budget.hpp>
#include <linepick/geometry/curves/curve.hpp>

namespace linepick::dxf::backdrop {

using Outline = std::vector<Point>;
using Outlines = std::vector<Outline>;

Outlines transformed(Outlines outlines, const Transform& transform);
double count_points(const Outlines& outlines);

// Adds it from end to end. Throws an Error if it is not sound, or passes a limit.
void add_curve(Outline& outline, const Shape& shape, Budget& budget);

}  // namespace linepick::dxf::backdrop
