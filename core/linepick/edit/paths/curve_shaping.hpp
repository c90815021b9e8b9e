// Changing a curve by its own measures: its grips, its diameter and its angles.
#pragma once

#include <linepick/edit/builders/line.hpp>

namespace linepick {

// A point by which a line can be dragged into another shape.
struct Grip {
  enum class Kind {
    end_a,
    end_b,
    centre,
    first_radius,
    second_radius,
    middle,
    control,
    width_a,
    width_b
  };

  Kind kind = Kind::end_a;
  Point place{};
  std::size_t control = 0;  // which one

  bool is_an_end() const { return kind == Kind::end_a || kind == Kind::end_b; }
  bool is_a_width() const { return kind == Kind::width_a || kind == Kind::width_b; }
};

// But for its ends. `is_a_loop` is for a curve that is a closed path by itself.
std::vector<Grip> inner_grips(const Curve& curve, bool is_a_loop);
// The lines that tie its control points to it and to each other.
std::vector<Segment> control_arms(const Curve& curve);
// For a radius, the middle or a control point.
Curve with_grip_at(const Curve& curve, const Grip& grip, Point place);

// These keep the arc's centre. The radii are along its first and its second axis.
Curve with_radii(Arc arc, Point radii);

// The bearings of its ends from its centre as they are seen, counter-clockwise from the right. The
// arc runs counter-clockwise from the first to the second, whichever way it is drawn.
struct ArcAngles {
  double from = 0;
  double to = 0;
};
ArcAngles angles_of(const Arc& arc, bool y_up);
// Angles that are the same make a whole turn.
Curve with_angles(Arc arc, ArcAngles angles, bool y_up);

}  // namespace linepick
