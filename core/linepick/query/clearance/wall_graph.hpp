// The graph with which odd_cycles.hpp looks for a ring of walls that separates two points, `from`
// and `to`. It holds the edges that have been added so far, and the components that they connect.
//
// A vertex is a wall, which is one convex piece of the area that a segment paints. An edge is drawn
// from the middle of one wall, across the gap, to the middle of another (`WallTree::bridge`). It is
// *odd* if that crosses the straight line from `from` to `to` an odd number of times. A cycle that
// is odd in total goes round one point and not the other.
//
// An edge is *redundant* if its walls are already connected by a route of the same parity, since it
// cannot make a new odd cycle. A summary of each node of the wall tree lets a search prove that all
// the edges between two nodes are redundant, and so skip a dense cluster at once. The proofs rest
// on one fact: in an area without holes that holds neither `from` nor `to`, all routes between two
// places have the same parity.
#pragma once

#include <optional>
#include <vector>

#include <linepick/query/walls/parity_union_find.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

struct WallEdge {
  double width = infinity;  // of the gap
  Wall one = 0;
  Wall other = 0;
  bool odd = false;
};

class WallGraph {
 public:
  WallGraph(const WallTree& walls, Point from, Point to);

  std::uint32_t component_of(Wall wall) { return components_.find(wall).component; }
  // Returns nothing if the edge is redundant.
  std::optional<WallEdge> find_edge(Wall one, Wall other);
  void add(const WallEdge& edge);
  bool has_odd_cycle() const { return has_odd_cycle_; }
  // Returns the edge that first closes an odd cycle when they are added from the narrowest up. It
  // may be called only if `has_odd_cycle` is true.
  WallEdge find_closing_edge();

  // Recomputes a node's summary from those of its children.
  void update_summary(std::size_t node);
  // These two return true only if it is easy to prove that no edge between the two nodes is needed.
  // The second considers only edges that are no wider than `max_width`. None is needed within a
  // component that has an odd cycle: one search stops at the first such cycle, and the other adds a
  // component's narrowest edges first, so a later edge cannot close a tighter one.
  bool edges_are_redundant(std::size_t node, std::size_t other) {
    return are_connected(node, other) &&
           (components_.has_odd_cycle(component_of(summaries_[node].representative)) ||
            parities_agree(node, other));
  }
  bool narrow_edges_are_redundant(std::size_t node, std::size_t other, double max_width);

 private:
  struct NodeSummary {
    Wall representative = 0;    // one of the node's walls
    bool is_connected = false;  // all of its walls are in one component
    // It is connected, and every edge between two of its walls is redundant.
    bool is_consistent = false;
  };

  bool crosses(Point p, Point q) const { return crosses_once(from_, to_, p, q); }
  bool are_connected(std::size_t node, std::size_t other) {
    return summaries_[other].is_connected && summaries_[node].is_connected &&
           component_of(summaries_[node].representative) ==
               component_of(summaries_[other].representative);
  }
  // Returns the parity of the existing route between two walls of one component.
  bool is_odd_between(Wall one, Wall other) {
    return components_.find(one).odd != components_.find(other).odd;
  }
  bool parities_agree(std::size_t node, std::size_t other);

  const WallTree& walls_;
  Point from_;
  Point to_;
  ParityUnionFind components_;
  std::vector<NodeSummary> summaries_;
  std::vector<WallEdge> edges_;
  bool has_odd_cycle_ = false;
};

}  // namespace linepick
