// A union-find (disjoint-set forest) over a graph whose edges are each odd or even. It tells which
// component a vertex is in, whether the route between two vertices is odd, and whether a component
// has a cycle with an odd number of odd edges.
//
// Each vertex stores the parity of its route to its parent. With union by rank and path
// compression, an operation takes almost constant time.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace linepick {

class ParityUnionFind {
 public:
  explicit ParityUnionFind(std::size_t count) : nodes_(count) {
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) nodes_[vertex].parent = vertex;
  }

  struct Membership {
    std::uint32_t component;
    bool odd;  // the parity of the route to the component's root
  };

  Membership find(std::uint32_t vertex) {
    ForestNode& node = nodes_[vertex];
    if (node.parent == vertex) return {vertex, false};
    const Membership above = find(node.parent);
    node.parent = above.component;
    node.odd = node.odd != above.odd;
    return {node.parent, node.odd};
  }

  bool has_odd_cycle(std::uint32_t component) const { return nodes_[component].has_odd_cycle; }

  // Returns whether the edge joined two components, or closed a component's first odd cycle.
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
    bool odd = false;            // the parity of the route to the parent
    bool has_odd_cycle = false;  // kept up to date only at a root
  };

  std::vector<ForestNode> nodes_;
};

}  // namespace linepick
