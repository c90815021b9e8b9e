// Finds the boundary of the area that a loop of lines and arcs winds round, and measures how much a
// loop overlaps itself. This is the only file that uses the Clipper library.
//
// Clipper handles only polygons with integer coordinates, so the loop is divided into chords and
// scaled. Clipper does not say where the edges of its answer came from, so each is matched to the
// nearest chord afterwards. A loop that does not cross itself is recognised in O(n log n), and
// skips Clipper altogether.
#pragma once

#include <linepick/edit/offset/path_offset.hpp>

namespace linepick {

// A part of one of the loop's edges that lies on the boundary. Its ends were found on chords, and
// so are approximate.
struct BoundaryRun {
  std::uint32_t edge = 0;  // its index in the loop
  Point from;
  Point to;
  // These are the approximate arc lengths from the edge's start to `from` and `to`. A point on a
  // circle recurs at every turn, so they are needed to tell an arc's start from its end.
  double from_along = 0;
  double to_along = 0;
  bool enters_next_edge = false;  // whether the boundary follows the loop past the edge's end
};
using BoundaryRing = std::vector<BoundaryRun>;

struct WindingBoundary {
  std::vector<BoundaryRing> rings;  // they run in the same direction as the loop's edges
  double sag = 0;                   // the farthest that a chord was from its arc
  double tolerance = 0;             // the farthest that rounding may have moved a point
  bool is_simple = false;           // whether the loop never meets itself
};

// Returns the boundary of the area in which the winding number is positive or, if `is_positive` is
// false, negative. The loop is the result of an offset by `distance`, and is first offset a tiny
// step further. So sides that should exactly touch do overlap, and a slot exactly twice the
// distance wide closes up.
WindingBoundary find_winding_boundary(std::span<const OffsetEdge> loop, bool is_positive,
                                      double distance);

// In these two, `sag` is how far chords may be from their arcs.

// Whether the loop winds twice or more round a large part of its box, and round far more than
// `allowed_area`. It samples a few scanlines, and so quickly rejects a scribble before Clipper
// spends time on finding all its crossings.
bool overlaps_itself_widely(std::span<const LineOrArc> loop, double sag, double allowed_area);

// The areas that a loop winds round twice, or the wrong way. There are none unless the loop crosses
// itself.
struct SelfOverlap {
  double largest = 0;
  double total = 0;
};
SelfOverlap measure_self_overlap(std::span<const LineOrArc> loop, double sag);

}  // namespace linepick
