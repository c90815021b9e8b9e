// Where a point that follows the pointer goes: Shift holds its angle, and it snaps unless Ctrl is
// held.
#pragma once

#include <linepick/editor/input.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Aim {
  Point point;
  std::optional<Snap> snap{};
};

using Targets = std::function<bool(SegmentId)>;

// If there is an `anchor`, Shift holds the angle from it, and tangents are from it. With no
// `targets`, every visible line is one.
Aim aim_at(const Workspace& space, Point place, Modifiers held, std::optional<Point> anchor = {},
           Targets targets = {});

// Moves a line by about `offset`, so that one of these points of it snaps if it can.
struct MoveAim {
  UniformChange change;
  std::optional<Snap> snap{};
};
MoveAim aim_line(const Workspace& space, std::span<const Point> points, Point offset,
                 Modifiers held, const Targets& targets);

// Sines and cosines round, so a point worked out from a length and an angle just misses the end
// that it was meant to reach. This gives that end, if there is one.
Point without_rounding(const Workspace& space, Point from, Point to);

// The nearest multiple of 15 degrees, and the nearest vector at one.
double stepped(double degrees);
Point constrained(Point vector);

// As it looks on the screen: counter-clockwise from the right, from 0 up to 360.
double seen_angle(const Camera& camera, Point vector);
Point seen_direction(const Camera& camera, double degrees);

}  // namespace linepick
