// Walls in groups, as gaps link them. A link is odd if it crosses the straight line between two
// points an odd number of times. Each node of the tree knows when all its walls are one group, so
// that a search can pass over the inside of a dense cluster at once.
#pragma once

#include <linepick/query/walls/parity_union_find.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

struct Link {
  double width = infinity;
  Wall one = 0;
  Wall other = 0;
  bool odd = false;
};

class LinkedWalls {
 public:
  LinkedWalls(const WallTree& walls, Point from, Point to);

  std::uint32_t group_of(Wall wall) { return groups_.find(wall).group; }
  // Absent if it would tell nothing new.
  std::optional<Link> link_between(Wall one, Wall other);
  void add(const Link& link);
  bool has_odd_loop() const { return has_odd_loop_; }
  // The link that first closes one, when they are taken from the narrowest up. There must be one.
  Link pinch();

  // Brings what the node knows up to date with its children.
  void label(std::size_t node);
  // These two are true only if that is plain: no link between the nodes' walls tells anything new,
  // or none that is no wider than `widest`.
  bool tell_nothing(std::size_t node, std::size_t other) {
    return are_one_group(node, other) &&
           (groups_.has_odd_loop(group_of(nodes_[node].sample)) || all_links_are_even(node, other));
  }
  bool narrow_ones_tell_nothing(std::size_t node, std::size_t other, double widest);

 private:
  struct Node {
    Wall sample = 0;
    bool one_group = false;
    // All its walls are one group, and no loop among them can be odd.
    bool even = false;
  };

  bool crosses(Point p, Point q) const { return crosses_once(from_, to_, p, q); }
  bool are_one_group(std::size_t node, std::size_t other) {
    return nodes_[other].one_group && nodes_[node].one_group &&
           group_of(nodes_[node].sample) == group_of(nodes_[other].sample);
  }
  // Along the links that there are, in their one group.
  bool is_odd_between(Wall one, Wall other) {
    return groups_.find(one).odd != groups_.find(other).odd;
  }
  bool all_links_are_even(std::size_t node, std::size_t other);

  const WallTree& walls_;
  Point from_;
  Point to_;
  WallGroups groups_;
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  bool has_odd_loop_ = false;
};

}  // namespace linepick
