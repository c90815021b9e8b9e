// Object snapping: finds the point near the pointer that the user most likely means. Each nearby
// line offers its ends, midpoint, crossings and so on, and the one with the least `cost_of` wins.
#pragma once

#include <functional>
#include <optional>

#include <linepick/model/editing/document.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick {

// The earlier kinds are preferred.
enum class SnapKind {
  end,
  centre,
  crossing,
  quadrant,  // a point of an arc at 0, 90, 180 or 270 degrees
  midpoint,
  tangent,
  grid_crossing,  // where a line crosses a grid line
  line,           // the nearest point of a line
  grid
};

struct Snap {
  Point point;
  SnapKind kind;
};

struct SnapOptions {
  double reach = 0;  // how far from the pointer a snap may be
  bool ends = true;
  bool crossings = true;
  bool midpoints = true;
  bool lines = true;
  bool centres = true;
  bool quadrants = true;
  std::optional<Point> tangents_from{};     // where the line that is being drawn begins
  std::optional<Grid> grid{};               // a grid point is offered however far away it is
  std::function<bool(SegmentId)> accept{};  // if set, the lines that it refuses are ignored
};

std::optional<Snap> snap(const Document& document, Point point, const SnapOptions& options);
// Snaps only to points of the ray from `from` through `point`.
std::optional<Snap> snap_along(const Document& document, Point from, Point point,
                               const SnapOptions& options);

// Returns the snap's distance from the point, plus a penalty for the less preferred kinds.
double cost_of(const Snap& snap, Point point, double reach);

}  // namespace linepick
