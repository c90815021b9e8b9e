// A curve of any kind, from t = 0 to t = 1.
#pragma once

#include <variant>

#include <linepick/geometry/curves/arc.hpp>
#include <linepick/geometry/curves/bezier.hpp>
#include <linepick/geometry/curves/spline.hpp>

namespace linepick {

using Shape = std::variant<Arc, Bezier, Spline>;

struct Curve {
  Shape shape;
  // Exactly where its neighbours meet it, which the shape may miss by rounding.
  Point from;
  Point to;

  // Null for another kind.
  const Arc* arc() const { return std::get_if<Arc>(&shape); }
  const Arc* circular_arc() const {
    return arc() != nullptr && arc()->is_circular() ? arc() : nullptr;
  }

  Point at(double t) const;
  // Along the tangent, and of any length: zero at a cusp.
  Point heading(double t) const;
  // Roughly its length.
  double size() const;
  // It is a straight line, or a dot, but for rounding.
  bool is_straight() const;
  // Holds the ends, and the centre or the control points.
  Box defining_box() const;

  friend bool operator==(const Curve&, const Curve&) = default;
};

// With the shape's own ends.
Curve curve_of(Shape shape);

// An ellipse that is pressed flat becomes a spline of degree 1.
Curve transformed(const Curve& curve, const Transform& transform);
// From one t to another, in either order.
Curve part_of(const Curve& curve, double from, double to);

// A control point next to an end goes with it. An arc keeps its sweep or, if that is more than half
// a turn, its middle.
Curve with_ends(Curve curve, Point from, Point to);
// The arc of that kind through the three points, which may turn out straight.
Curve arc_through(Point from, Point middle, Point to, const Arc& like = {});

}  // namespace linepick
