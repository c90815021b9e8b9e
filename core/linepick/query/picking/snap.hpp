// The point that a hand near some lines most likely means.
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
  quadrant,
  midpoint,
  tangent,
  grid_crossing,
  line,
  grid
};

struct Snap {
  Point point;
  SnapKind kind;
};

struct SnapOptions {
  double reach = 0;
  bool ends = true;
  bool crossings = true;
  bool midpoints = true;
  bool lines = true;
  bool centres = true;
  bool quadrants = true;
  std::optional<Point> tangents_from{};     // where the line that is being drawn begins
  std::optional<Grid> grid{};               // its points are always within reach
  std::function<bool(SegmentId)> accept{};  // if set, the lines it refuses are not there
};

std::optional<Snap> snap(const Document& document, Point point, const SnapOptions& options);
// The same, among the points of the ray from `from` through `point`.
std::optional<Snap> snap_along(const Document& document, Point from, Point point,
                               const SnapOptions& options);

// How far a snap is from what was meant, with a penalty for the lesser kinds. The least is the
// best.
double cost_of(const Snap& snap, Point point, double reach);

}  // namespace linepick
