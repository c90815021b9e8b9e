// Walls in groups, as gaps link them. A link is odd if it crosses the straight line between two
// points an odd number of times. Each node of the tree knows when all its walls are one group, so
// that a search can pass over the inside of a dense cluster at once.
#pragma once

#include <linepick/query/walls/parity_union_find.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

struct WallEdge {
  double width = infinity;
  Wall one = 0;
  Wall other = 0;
  bool odd = false;
};

class WallGraph {
 public:
  WallGraph(const WallTree& walls, Point from, Point to);

  std::uint32_t component_of(Wall wall) { return components_.find(wall).component; }
  // Absent if it would tell nothing new.
  std::optional<WallEdge> find_edge(Wall one, Wall other);
  void add(const WallEdge& edge);
  bool has_odd_cycle() const { return has_odd_cycle_; }
  // The link that first closes one, when they are taken from the narrowest up. There must be one.
  WallEdge pinch();

  // Brings what the node knows up to date with its children.
  void update_summary(std::size_t node);
  // These two are true only if that is plain: no link between the nodes' walls tells anything new,
  // or none that is no wider than `max_width`.
  bool edges_are_redundant(std::size_t node, std::size_t other) {
    return are_connected(node, other) &&
           (components_.has_odd_cycle(component_of(summaries_[node].representative)) ||
            parities_agree(node, other));
  }
  bool narrow_edges_are_redundant(std::size_t node, std::size_t other, double max_width);

 private:
  struct NodeSummary {
    Wall representative = 0;
    bool is_connected = false;
    // All its walls are one group, and no loop among them can be odd.
    bool is_consistent = false;
  };

  bool crosses(Point p, Point q) const { return crosses_once(from_, to_, p, q); }
  bool are_connected(std::size_t node, std::size_t other) {
    return summaries_[other].is_connected && summaries_[node].is_connected &&
           component_of(summaries_[node].representative) ==
               component_of(summaries_[other].representative);
  }
  // Along the links that there are, in their one group.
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
