// Where a point that follows the pointer goes: Shift holds its angle, and it snaps unless Ctrl is
// held.
#pragma once

#include <linepick/editor/input.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

struct SnappedPoint {
  Point point;
  std::optional<Snap> snap{};
};

using SnapFilter = std::function<bool(SegmentId)>;

// If there is an `base`, Shift holds the angle from it, and tangents are from it. With no
// `filter`, every visible line is one.
SnappedPoint snap_point(const Workspace& space, Point place, Modifiers modifiers,
                        std::optional<Point> base = {}, SnapFilter filter = {});

// Moves a line by about `offset`, so that one of these points of it snaps if it can.
struct SnappedMove {
  UniformChange change;
  std::optional<Snap> snap{};
};
SnappedMove snap_move(const Workspace& space, std::span<const Point> points, Point offset,
                      Modifiers modifiers, const SnapFilter& filter);

// Sines and cosines round, so a point worked out from a length and an angle just misses the end
// that it was meant to reach. This gives that end, if there is one.
Point snap_to_exact_end(const Workspace& space, Point from, Point to);

// The nearest multiple of 15 degrees, and the nearest vector at one.
double nearest_angle_step(double degrees);
Point constrain_angle(Point vector);

}  // namespace linepick
