// The ink of a span, by its true curve: all that its brim sweeps over, and what lies beyond its
// ends.
#pragma once

#include <functional>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

double distance_to_true_ink(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                            Point point, double minimum_width);

// A round window on a drawing, and how far a line may be from its place there unseen.
struct Lens {
  Point centre;
  double radius = 0;
  double precision = 0;
};

// Whether the chord's own ink will do.
bool is_chord_accurate(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                       const Lens& lens);

// Gives straight pieces that together look like the span's ink through the lens, however far it
// zooms in. With each goes the stretch of the chord that it stands for.
using PieceVisitor = std::function<void(const ShapedSegment&, Interval)>;
void refine(const CurveSpan& span, const std::optional<EndShapes>& end_shapes, const Lens& lens,
            const PieceVisitor& visit);
// The same for its centre line.
void refine(CurveSpan span, const Lens& lens, const std::function<void(const Segment&)>& visit);

}  // namespace linepick
