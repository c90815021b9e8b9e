#include <linepick/index/dynamic_tree.hpp>

#include <linepick/index/simd.hpp>

namespace linepick::detail {
namespace {

// Returns the lane whose perimeter would grow least. The cost is the growth plus a hundredth of the
// perimeter itself, which favours the smallest of those that need not grow. simd.hpp explains
// ranks.
std::size_t best_lane(const RectNode& node, const Rect& rect) {
  Lanes<std::uint32_t> ranks;
  for (std::size_t i = 0; i < lanes; ++i) {
    const float half_perimeter = (node.right[i] - node.left[i]) + (node.bottom[i] - node.top[i]);
    const float grown = (std::max(node.right[i], rect.right) - std::min(node.left[i], rect.left)) +
                        (std::max(node.bottom[i], rect.bottom) - std::min(node.top[i], rect.top));
    ranks[i] = rank_of(grown - 0.99F * half_perimeter, i);
  }
  return min_rank_from(ranks, 0) & lane_mask;
}

// Moves half of a full node's children to a new node, dividing them along the longer side.
template <class Node>
Node split_off_half(Node& node) {
  const Rect all = rect_around(node);
  const bool wide = all.right - all.left > all.bottom - all.top;
  // The lanes are ranked by twice their centres, measured from the side so that none is negative.
  Lanes<std::uint32_t> ranks;
  for (std::size_t i = 0; i < lanes; ++i) {
    const Rect rect = rect_of(node.get(i));
    ranks[i] = rank_of(wide ? (rect.left - all.left) + (rect.right - all.left)
                            : (rect.top - all.top) + (rect.bottom - all.top),
                       i);
  }
  // A lane's position in sorted order is the number of lanes that rank below it.
  Lanes<std::uint32_t> positions{};
  for (const std::uint32_t other : ranks) {
    for (std::size_t i = 0; i < lanes; ++i) positions[i] += other < ranks[i] ? 1U : 0U;
  }

  std::array<Node, 2> halves;
  for (std::size_t i = 0; i < lanes; ++i) {
    halves[positions[i] / (lanes / 2)].set(positions[i] % (lanes / 2), node.get(i), node.child[i]);
  }
  node = halves[0];
  return halves[1];
}

// A node splits as its last lane fills, so there is always room for the next child.
template <class Node, class Bounds>
InsertResult add_child(std::vector<Node>& pool, std::uint32_t index, const Bounds& bounds,
                       std::uint32_t child) {
  Node& node = pool[index];
  Lanes<std::uint32_t> empty_lanes;
  for (std::uint32_t i = 0; i < lanes; ++i) empty_lanes[i] = node.holds(i) ? UINT32_MAX : i;
  const std::uint32_t lane = min_rank_from(empty_lanes, 0);
  node.set(lane, bounds, child);
  if (lane < last_lane) return {index, lane, std::nullopt};
  pool.push_back(split_off_half(node));
  return {index, lane, static_cast<std::uint32_t>(pool.size() - 1)};
}

struct ParentLane {
  std::uint32_t node;
  std::size_t lane;
};

// Records both halves of a split node in its parent, which may split in turn. `path` runs from the
// leaf's parent up to the root.
void pass_split_upwards(RectTree& tree, const ParentLane* path, InsertResult split) {
  for (int height = 0; split.sibling; ++height, ++path) {
    const auto rect_at = [&](std::uint32_t node) {
      return height == 0 ? rect_around(tree.leaves[node]) : rect_around(tree.nodes[node]);
    };
    ParentLane parent = *path;
    if (height == tree.height) {  // the root has split, so a new one goes above it
      parent = {static_cast<std::uint32_t>(tree.nodes.size()), 0};
      tree.nodes.emplace_back();
      tree.root = parent.node;
      ++tree.height;
    }
    tree.nodes[parent.node].set(parent.lane, rect_at(split.node), split.node);
    split = add_child(tree.nodes, parent.node, rect_at(*split.sibling), *split.sibling);
  }
}

}  // namespace

LINEPICK_VECTOR_CODE InsertResult insert(RectTree& tree, const Capsule& capsule, SegmentId id) {
  if (tree.empty()) tree.leaves.emplace_back();
  const Rect rect = rect_of(capsule);
  std::array<ParentLane, max_levels> path{};
  std::uint32_t index = tree.root;
  for (auto height = static_cast<std::size_t>(tree.height); height > 0; --height) {
    RectNode& node = tree.nodes[index];
    const std::size_t lane = best_lane(node, rect);
    path[height - 1] = {index, lane};
    index = node.child[lane];
    Rect grown = node.get(lane);
    grown.include(rect);
    node.set(lane, grown, index);
  }
  const InsertResult insertion = add_child(tree.leaves, index, capsule, id);
  pass_split_upwards(tree, path.data(), insertion);
  return insertion;
}

}  // namespace linepick::detail
