// A bounding volume hierarchy: a binary tree of axis-aligned boxes over a list of items.
//
// The tree keeps the items in the order given, so the caller must supply neighbours next to each
// other: the edges of an outline, or items sorted along a Hilbert curve or by median splits. It
// holds only the boxes, in an array laid out as a binary heap. The root is node 1, node n has the
// children 2n and 2n + 1, and item i is the leaf `first_leaf() + i`. The leaves are padded with
// empty boxes to a power of two. Callers may walk the nodes themselves, and keep their own data by
// node number.
//
// Building takes O(n) time. A search takes about O(log n), plus the items that it finds.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <vector>

#include <linepick/geometry/box.hpp>

namespace linepick {

class BoxTree {
 public:
  static constexpr std::size_t root = 1;

  // This tree has no nodes, not even a root, so it can only be assigned to.
  BoxTree() = default;

  template <class Items, class BoxOf = std::identity>
  explicit BoxTree(const Items& items, BoxOf box_of = {})
      : size_(items.size()), first_leaf_(std::bit_ceil(size_)), boxes_(2 * first_leaf_) {
    for (std::size_t i = 0; i < size_; ++i) boxes_[first_leaf_ + i] = std::invoke(box_of, items[i]);
    for (std::size_t node = first_leaf_ - 1; node >= root; --node) fit_to_children(node);
  }

  // Searches stay correct however far the item moves, but slow down if many items leave their
  // neighbours.
  void set_item_box(std::size_t item, const Box& box) {
    boxes_[first_leaf_ + item] = box;
    for (std::size_t node = (first_leaf_ + item) / 2; node >= root; node /= 2)
      fit_to_children(node);
  }

  std::size_t first_leaf() const { return first_leaf_; }
  bool is_leaf(std::size_t node) const { return node >= first_leaf_; }
  const Box& box(std::size_t node) const { return boxes_[node]; }
  const Box& item_box(std::size_t item) const { return boxes_[first_leaf_ + item]; }

  // Visits the index of each item whose box meets the area, in increasing order. It stops, and
  // returns false, as soon as `visit` returns false.
  template <class Visit>
  bool search(const Box& area, Visit&& visit) const {
    const int height = std::countr_zero(first_leaf_);
    const int start_height = std::max(height - 1, 0) / levels_per_step * levels_per_step;
    return search(area, visit, first_leaf_ >> start_height, start_height);
  }

 private:
  // A node's eight descendants three levels down are adjacent in the array. Scanning them is
  // quicker than branching at each level in between.
  static constexpr int levels_per_step = 3;

  void fit_to_children(std::size_t node) {
    boxes_[node] = boxes_[2 * node];
    boxes_[node].include(boxes_[2 * node + 1]);
  }

  // Returns 1 or 0, without a branch.
  static unsigned meet(const Box& one, const Box& other) {
    return unsigned{one.min.x <= other.max.x} & unsigned{other.min.x <= one.max.x} &
           unsigned{one.min.y <= other.max.y} & unsigned{other.min.y <= one.max.y};
  }

  // Searches up to eight nodes from `first` on, which are `height` levels above the leaves.
  template <class Visit>
  bool search(const Box& area, Visit& visit, std::size_t first, int height) const {
    const std::size_t last_in_use = (first_leaf_ + size_ - 1) >> height;
    const std::size_t end = std::min(first + (1U << levels_per_step), last_in_use + 1);
    // All the nodes are tested before any is entered, so that their cache misses overlap.
    unsigned met = 0;
    for (std::size_t node = first; node < end; ++node)
      met |= meet(boxes_[node], area) << (node - first);
    for (; met != 0; met &= met - 1) {
      const std::size_t node = first + static_cast<std::size_t>(std::countr_zero(met));
      const bool goes_on =
          height == 0 ? visit(node - first_leaf_)
                      : search(area, visit, node << levels_per_step, height - levels_per_step);
      if (!goes_on) return false;
    }
    return true;
  }

  std::size_t size_ = 0;
  std::size_t first_leaf_ = 0;
  std::vector<Box> boxes_;  // by node
};

}  // namespace linepick
