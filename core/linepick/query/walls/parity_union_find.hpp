// A union-find over walls that also knows, for any two in a group, whether the links between them
// cross a certain line an odd number of times.
#pragma once

#include <cstdint>
#include <vector>

namespace linepick {

class ParityUnionFind {
 public:
  explicit ParityUnionFind(std::size_t count) : nodes_(count) {
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) nodes_[vertex].parent = vertex;
  }

  struct Membership {
    std::uint32_t component;
    bool odd;  // the way to the group's first wall
  };

  Membership find(std::uint32_t vertex) {
    ForestNode& node = nodes_[vertex];
    if (node.parent == vertex) return {vertex, false};
    const Membership above = find(node.parent);
    node.parent = above.component;
    node.odd = node.odd != above.odd;
    return {node.parent, node.odd};
  }

  // Whether the group holds a loop that crosses the line an odd number of times.
  bool has_odd_cycle(std::uint32_t component) const { return nodes_[component].has_odd_cycle; }

  // Returns whether the link told anything new: it joined two groups, or closed an odd loop.
  bool add_edge(std::uint32_t one, std::uint32_t other, bool odd) {
    Membership larger = find(one);
    Membership smaller = find(other);
    const bool parity_differs = (larger.odd != smaller.odd) != odd;
    if (larger.component == smaller.component) {
      const bool is_new = parity_differs && !has_odd_cycle(larger.component);
      nodes_[larger.component].has_odd_cycle |= parity_differs;
      return is_new;
    }
    if (nodes_[larger.component].rank < nodes_[smaller.component].rank) std::swap(larger, smaller);
    ForestNode& new_root = nodes_[larger.component];
    ForestNode& old_root = nodes_[smaller.component];
    if (new_root.rank == old_root.rank) ++new_root.rank;
    new_root.has_odd_cycle |= old_root.has_odd_cycle;
    old_root.parent = larger.component;
    old_root.odd = parity_differs;
    return true;
  }

 private:
  struct ForestNode {
    std::uint32_t parent = 0;
    std::uint8_t rank = 0;
    bool odd = false;  // the way to the parent
    bool has_odd_cycle = false;
  };

  std::vector<ForestNode> nodes_;
};

}  // namespace linepick
