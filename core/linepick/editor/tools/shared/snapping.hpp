// Snapping for the tools: decides where a point that follows the pointer really goes. It snaps to
// whatever the settings allow, unless Ctrl is held. Shift constrains its angle to steps of 15
// degrees. The search itself is in query/picking/snap.hpp.
#pragma once

#include <linepick/editor/input/events.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

struct SnappedPoint {
  Point point;
  std::optional<Snap> snap{};
};

// Returns whether a segment may be snapped to. An empty filter allows every visible line.
using SnapFilter = std::function<bool(SegmentId)>;

// `base` is the previous point of the gesture, if there is one. Shift constrains the angle from it,
// and tangents are taken from it.
SnappedPoint snap_point(const Workspace& workspace, Point place, Modifiers modifiers,
                        std::optional<Point> base = {}, SnapFilter filter = {});

struct SnappedMove {
  UniformChange change;
  std::optional<Snap> snap{};
};
// Adjusts the `offset` by which lines are being dragged, so that one of their `points` lands on a
// snap target. If several can, it takes the snap with the lowest cost, which weighs its distance
// and its kind.
SnappedMove snap_move(const Workspace& workspace, std::span<const Point> points, Point offset,
                      Modifiers modifiers, const SnapFilter& filter);

// Returns the end of a line that is within rounding error of `to`, or else `to` itself. A point
// that was computed from a length and an angle at `from` may just miss the end that it was meant to
// reach, and would leave a tiny gap.
Point snap_to_exact_end(const Workspace& workspace, Point from, Point to);

// Returns the nearest multiple of 15 degrees.
double nearest_angle_step(double degrees);
// Projects the vector on to the nearest direction that is a multiple of 15 degrees.
Point constrain_angle(Point vector);

}  // namespace linepick
