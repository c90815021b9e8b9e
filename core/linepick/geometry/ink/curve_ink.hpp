// The exact ink of a curved span, which is the part of a curve that one chord stands for. Its ink
// is the area that its stroke covers: all that a line across the stroke sweeps over as it follows
// the curve, together with the caps and joints at the span's ends.
//
// A distance is computed directly, from the feet of the perpendiculars to the curve. Other users
// need straight pieces, so `refine` halves the span until the ink of each chord is within a given
// precision of the curve's. It drops the halves that lie outside the area of interest, so its cost
// depends on what is in view, however far that is zoomed in.
#pragma once

#include <functional>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

// Returns 0 inside the ink. A line thinner than `minimum_width` counts as that wide. Throughout,
// `end_shapes` is absent for a span that has one width and needs no joint but a round one.
double distance_to_true_ink(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                            Point point, double minimum_width);

// The circle within which `refine` must be accurate, and the error that it may make there.
struct RefinementArea {
  Point centre;
  double radius = 0;
  double precision = 0;
};

// Whether the chord's own ink is already within the precision of the span's.
bool is_chord_accurate(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                       const RefinementArea& area);

// Visits straight pieces whose ink together matches the span's within the area. Each comes with the
// range that it stands for, as fractions of the span's length.
using PieceVisitor = std::function<void(const ShapedSegment&, Interval)>;
void refine(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
            const RefinementArea& area, const PieceVisitor& visit);
// Does the same for a caller that ignores caps and joints, such as one that draws only the centre
// line.
void refine(CurveSpan span, const RefinementArea& area,
            const std::function<void(const Segment&)>& visit);

}  // namespace linepick
