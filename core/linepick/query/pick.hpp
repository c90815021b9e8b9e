// The hit test: which line is under a point. Distances are measured to a line's *ink*, the area
// that its stroke paints. docs/picking.md explains the rule.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <linepick/index/spatial_index.hpp>

namespace linepick {

// No length may be negative. The tolerance may be infinite, to find the nearest line of all.
struct PickOptions {
  double tolerance = 0;      // how far from the ink a point may be, inclusive
  double minimum_width = 0;  // thinner lines count as this wide: on a screen, one pixel
  bool within_ends = false;  // whether to ignore a line if the point is beyond its ends
  std::function<bool(SegmentId)> accept{};  // if set, the lines that it refuses are ignored
  bool ignores_content = false;  // texts, pictures and annotations are not shown, and hide nothing
};

struct Hit {
  SegmentId id = no_segment;
  double distance = 0;  // to the ink
  double t = 0;         // of the foot of the perpendicular: 0 at a, 1 at b, not clamped

  friend bool operator==(const Hit&, const Hit&) = default;
};

// Scans all of the segments.
std::optional<Hit> pick(SegmentView segments, Point point, const PickOptions& options);

// Gives the same answer, but uses the index.
std::optional<Hit> pick(const SpatialIndex& index, Point point, const PickOptions& options);

// Returns every line within the tolerance: the one that `pick` chooses, and then the rest, nearest
// first.
std::vector<Hit> pick_all(const SpatialIndex& index, Point point, const PickOptions& options);

}  // namespace linepick
