// A curve of any kind: an arc, a Bézier or a spline. Its parameter t runs from 0 to 1.
#pragma once

#include <variant>

#include <linepick/geometry/curves/arc.hpp>
#include <linepick/geometry/curves/bezier.hpp>
#include <linepick/geometry/curves/spline.hpp>

namespace linepick {

using CurveShape = std::variant<Arc, Bezier, Spline>;

struct Curve {
  CurveShape shape;
  // The ends, exactly where the neighbouring lines meet the curve. The shape's own ends may miss
  // these by rounding.
  Point from;
  Point to;

  // These two return null for another kind of curve.
  const Arc* arc() const { return std::get_if<Arc>(&shape); }
  const Arc* circular_arc() const {
    return arc() != nullptr && arc()->is_circular() ? arc() : nullptr;
  }

  Point at(double t) const;
  // Returns a vector along the tangent. It is not normalised, and is zero at a cusp.
  Point heading(double t) const;
  // Returns a rough measure of its extent, for scaling tolerances.
  double size() const;
  // Whether it is a straight line or a point, apart from rounding.
  bool is_straight() const;
  // Returns the box of the points that define it: the ends, and the centre or the control points.
  Box defining_box() const;

  friend bool operator==(const Curve&, const Curve&) = default;
};

// Returns a curve whose ends are the shape's own.
Curve curve_of(CurveShape shape);

// An ellipse that is squashed flat becomes a spline of degree 1.
Curve transformed(const Curve& curve, const Transform& transform);
// Returns the curve from one t to another, in either order.
Curve part_of(const Curve& curve, double from, double to);

// Returns the curve reshaped to have these ends. In a cubic or higher, the control point next to an
// end moves with it, which keeps the tangent. An arc keeps its sweep or, if that is more than half
// a turn, its middle point.
Curve with_ends(Curve curve, Point from, Point to);
// Returns the arc through three points, with the proportions and tilt of `like`. If they are
// collinear, it returns a straight Bézier.
Curve arc_through(Point from, Point middle, Point to, const Arc& like = {});

}  // namespace linepick
