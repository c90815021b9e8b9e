// Offsets a path of straight lines and circular arcs, giving exact lines and arcs.
//
// The method is offsetting by winding numbers, in three steps:
// 1. raw_offset.cpp moves each edge sideways and fills in the corners. This raw loop may cross
//    itself, but it winds the right way round exactly the area that the offset should enclose.
// 2. winding_boundary.hpp finds the boundary of that area, approximately, on chords.
// 3. path_offset.cpp restores the exact edges, and cuts them where they really intersect.
//
// The cost is O(n log n) if the raw loop does not cross itself, as most do not. Otherwise step 2
// needs the Clipper library, whose time can grow with the square of the number of chords.
//
// In this file a positive distance is to the left of the path, and a distance must not be 0. A
// path's edges must run end to end, and each must have a length.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <linepick/geometry/curves/line_or_arc.hpp>
#include <linepick/geometry/segment.hpp>

namespace linepick {

struct OffsetEdge {
  enum class Role {
    parallel,   // it runs beside an edge of the path
    corner,     // it fills the outside of a corner
    auxiliary,  // it is there only to make the winding numbers right
  };

  LineOrArc shape;
  std::uint32_t source = 0;  // the index of the path's edge that it runs beside, or follows
  Role role = Role::parallel;
};

struct OffsetPath {
  std::vector<OffsetEdge> edges;
  bool closed = true;
};

// Returns the offset, which may be several paths or none. Returns nothing at all for a closed path
// that crosses itself, because that has no single inside. Small loops are tolerated, such as those
// with an area under `small_loop_area`, because programs that design laser-cut boxes put one in
// each inner corner for the beam to turn in.
std::optional<std::vector<OffsetPath>> offset_lines_and_arcs(std::span<const LineOrArc> path,
                                                             bool closed, double distance,
                                                             Join corner, double small_loop_area);

// Returns the raw loop of step 1. For an open path, the loop is closed by auxiliary edges that run
// back along the path's other side.
std::vector<OffsetEdge> build_raw_offset(std::span<const LineOrArc> path, bool closed,
                                         double distance, Join corner);

}  // namespace linepick
