// Reshaping one curve, by dragging its grips or by setting an arc's radii or angles.
#pragma once

#include <linepick/edit/builders/line.hpp>

namespace linepick {

// A grip is a handle on a selected line, which the user drags to change its shape or its width.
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
  std::size_t control = 0;  // the index of the control point, for that kind

  bool is_an_end() const { return kind == Kind::end_a || kind == Kind::end_b; }
  bool is_a_width() const { return kind == Kind::width_a || kind == Kind::width_b; }
};

// Returns the curve's grips, other than those at its ends and for its widths. `is_a_loop` says that
// the curve is a closed path by itself.
std::vector<Grip> inner_grips(const Curve& curve, bool is_a_loop);
// Returns the lines to draw between the control points: a cubic Bézier's two handles, or else the
// whole control polygon.
std::vector<Segment> control_lines(const Curve& curve);
// Returns the curve with the grip dragged to `place`. The grip must be a radius, middle or control
// grip.
Curve with_grip_at(const Curve& curve, const Grip& grip, Point place);

// Returns the arc with these radii along its first and second axes, and the same centre.
Curve with_radii(Arc arc, Point radii);

// The directions from an arc's centre to its ends as seen on screen, in degrees counter-clockwise
// from the right. The arc runs counter-clockwise from the first to the second, whichever direction
// it is drawn in.
struct ArcAngles {
  double from = 0;
  double to = 0;
};
ArcAngles angles_of(const Arc& arc, bool y_up);
// Keeps the arc's centre, radii and direction. Two equal angles give a full turn.
Curve with_angles(Arc arc, ArcAngles angles, bool y_up);

}  // namespace linepick
