// Finds the gap that stops a token, which is a disc that moves among the walls, from getting from
// one point to another.
//
// Take a graph with a vertex for each wall, and an edge across the gap between each pair. A token
// of radius r is blocked exactly when some cycle, with no gap as wide as 2r, goes round one point
// and not the other. Such an *odd cycle* crosses the straight line between the points an odd number
// of times. The tightest is the one whose widest gap is narrowest: a bottleneck problem, which
// Kruskal's algorithm would solve by adding edges from the narrowest up until one closes an odd
// cycle.
//
// The graph has O(n^2) edges, so it is never built. Both searches walk the wall tree, and skip
// nodes that are too far apart or whose edges are redundant (wall_graph.hpp). A pass takes about
// O(n log n).
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

// Each returns the widest gap of an odd cycle whose gaps are all narrower than `too_wide`, or
// nothing if there is no such cycle.

// Takes the first cycle that it finds, in one pass over the walls.
std::optional<Gap> find_any_odd_cycle(const WallTree& walls, Point from, Point to, double too_wide,
                                      const Progress& progress);
// Takes the tightest cycle, in about ten passes.
std::optional<Gap> find_tightest_odd_cycle(const WallTree& walls, Point from, Point to,
                                           double too_wide, const Progress& progress);

}  // namespace linepick
