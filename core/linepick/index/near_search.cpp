#include <linepick/index/near_search.hpp>

#include <bit>
#include <span>

#include <linepick/index/simd.hpp>

namespace linepick::detail {
namespace {

// These set how far the first pass looks: in the tree, as a multiple of the typical spacing of the
// segments, and in the grid, in its steps. With less, more searches need a second pass. With more,
// leaves are fetched in vain.
constexpr float first_pass_spacings = 0.875F;
constexpr int first_pass_steps = 8;
static_assert(first_pass_steps <= LeafGrid::margin);

// These two rank each lane by its distance from (x, y). They write to `ranks`, because GCC would
// copy a returned array in halves, and stall the next read.
void rank_lanes(const RectNode& node, float x, float y, Lanes<std::uint32_t>& ranks) {
  for (std::size_t i = 0; i < lanes; ++i) {
    const float dx = not_negative(node.left[i] - x) + not_negative(x - node.right[i]);
    const float dy = not_negative(node.top[i] - y) + not_negative(y - node.bottom[i]);
    ranks[i] = rank_of(std::sqrt(dx * dx + dy * dy), i);
  }
}

void rank_lanes(const CapsuleNode& node, float x, float y, Lanes<std::uint32_t>& ranks) {
  for (std::size_t i = 0; i < lanes; ++i) {
    const float to_axis = std::sqrt(squared_distance(node.get(i), x, y));
    ranks[i] = rank_of(not_negative(to_axis - node.radius[i]), i);
  }
}

void prefetch(const Leaf& leaf) {
  for (const auto* field : {&leaf.ax, &leaf.ay, &leaf.bx, &leaf.by, &leaf.radius})
    __builtin_prefetch(field);
  __builtin_prefetch(&leaf.child);
}

// In a caller's own array, a segment may lie across two cache lines.
void prefetch(const Segment& segment) {
  __builtin_prefetch(&segment.a);
  __builtin_prefetch(&segment.joined_b);
}

// Writes the children whose bits are set to `list`, and returns their number. To save branches, it
// always writes at least three entries, of which those beyond that number mean nothing.
std::size_t list_children(const Lanes<std::uint32_t>& children, std::uint32_t bits,
                          std::uint32_t* list) {
  const auto count = static_cast<std::size_t>(std::popcount(bits));
  // Setting the last lane's bit keeps the index in range once no bits are left.
  const auto take_one = [&] {
    *list++ = children[static_cast<std::size_t>(std::countr_zero(bits | 1U << last_lane))];
    bits &= bits - 1;
  };
  for (int i = 0; i < 3; ++i) take_one();
  while (bits != 0) take_one();
  return count;
}

// Finds the leaves within a distance `close` of a point. Most of a search's time goes in cache
// misses and mispredicted branches. So this goes breadth first, which fetches a level's nodes
// together, and it has hardly any branches.
class CloseLeaves {
 public:
  static constexpr std::size_t max_leaves = 16;

  CloseLeaves(const RectTree& tree, float x, float y, float close) {
    Lanes<float> skipped;  // by lane, the least distance to a child that was not close
    skipped.fill(std::numeric_limits<float>::max());
    // The queue runs from `head` to `tail`, and the level that is being read ends at `level_end`.
    // Once the height is 0, all that remain in it are leaves.
    queue_[0] = tree.root;
    std::size_t head = 0;
    std::size_t tail = 1;
    std::size_t level_end = 1;
    for (int height = tree.height; height > 0 && head < tail && tail < max_queue;) {
      const RectNode& node = tree.nodes[queue_[head++]];
      __builtin_prefetch(&node.child);
      std::uint32_t close_lanes = 0;
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
      for (std::uint32_t i = 0; i < lanes; ++i) {
        // This is a lower bound on the distance. std::max passes on an empty lane's NaN from the
        // left.
        const float box_distance = std::max(std::max(node.left[i] - x, x - node.right[i]),
                                            std::max(node.top[i] - y, y - node.bottom[i]));
        close_lanes |= (box_distance <= close ? 1U : 0U) << i;
        skipped[i] = box_distance > close && box_distance < skipped[i] ? box_distance : skipped[i];
      }
      tail += list_children(node.child, close_lanes, &queue_[tail]);
      height -= head == level_end ? 1 : 0;
      level_end = head == level_end ? tail : level_end;
    }
    if (tail >= max_queue || tail - head > max_leaves) return;
    leaves = std::span(queue_).subspan(head, tail - head);
    Lanes<std::uint32_t> ranks;
    for (std::size_t i = 0; i < lanes; ++i) ranks[i] = rank_of(skipped[i], 0);
    min_skipped_rank = min_rank_from(ranks, 0);
  }

  // `min_skipped_rank` is a lower bound on the distance to every leaf that is not in `leaves`. If
  // too many leaves are close, `leaves` is empty and `min_skipped_rank` is 0, so that the
  // depth-first search does all the work.
  std::span<const std::uint32_t> leaves;
  std::uint32_t min_skipped_rank = 0;

 private:
  static constexpr std::size_t max_queue = 64;

  std::array<std::uint32_t, max_queue + lanes> queue_;
};

// Visits the segments of all these leaves together, nearest first.
void visit_leaves(const RectTree& tree, NearSearch& search, std::span<const std::uint32_t> leaves) {
  for (const std::uint32_t leaf : leaves) prefetch(tree.leaves[leaf]);
  std::array<Lanes<std::uint32_t>, CloseLeaves::max_leaves> ranks;
  // Each entry has a leaf's next rank in its high half, and its position in `leaves` in its low
  // half. So the least entry names the nearest segment that has not been visited.
  std::array<std::uint64_t, CloseLeaves::max_leaves> next;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const Leaf& leaf = tree.leaves[leaves[i]];
    rank_lanes(leaf, search.x, search.y, ranks[i]);
    const std::uint32_t nearest = min_rank_from(ranks[i], 0);
    next[i] = std::uint64_t{nearest} << 32 | i;
    prefetch(search.segments[leaf.child[nearest & lane_mask]]);
  }
  while (!leaves.empty()) {
    const std::uint64_t least = std::ranges::min(std::span(next).first(leaves.size()));
    const auto rank = static_cast<std::uint32_t>(least >> 32);
    if (rank > search.max_rank) return;
    const std::size_t i = least % CloseLeaves::max_leaves;
    next[i] = std::uint64_t{min_rank_from(ranks[i], rank + 1)} << 32 | i;
    search.set_reach(search.visitor(tree.leaves[leaves[i]].child[rank & lane_mask]));
  }
}

// Searches depth first, taking the nearest child first, and skips the leaves in `done`.
template <class Node>
void descend(const IndexTree<Node>& tree, NearSearch& search, std::span<const std::uint32_t> done) {
  struct RankedNode {
    Lanes<std::uint32_t> ranks;
    const Lanes<std::uint32_t>* children;
    std::uint32_t min_rank;  // the lanes of lower rank have been taken already
  };
  std::array<RankedNode, max_levels> levels;

  auto height = static_cast<std::size_t>(tree.height);
  const auto enter = [&](std::uint32_t index) {
    const auto take = [&](const auto& node) {
      rank_lanes(node, search.x, search.y, levels[height].ranks);
      levels[height].children = &node.child;
      levels[height].min_rank = 0;
    };
    height == 0 ? take(tree.leaves[index]) : take(tree.nodes[index]);
  };
  for (enter(tree.root); height <= static_cast<std::size_t>(tree.height);) {
    RankedNode& level = levels[height];
    const std::uint32_t rank = min_rank_from(level.ranks, level.min_rank);
    if (rank > search.max_rank) {
      ++height;
      continue;
    }
    level.min_rank = rank + 1;
    const std::uint32_t child = (*level.children)[rank & lane_mask];
    if (height == 0) {
      search.set_reach(search.visitor(child));
    } else if (height > 1 || std::ranges::count(done, child) == 0) {
      --height;
      enter(child);
    }
  }
}

LINEPICK_VECTOR_CODE void search_nearest_first(const RectTree& tree, NearSearch& search) {
  const float reach = std::bit_cast<float>(search.max_rank);
  const CloseLeaves close(tree, search.x, search.y,
                          std::min(first_pass_spacings * tree.spacing, reach));
  visit_leaves(tree, search, close.leaves);
  if (close.min_skipped_rank <= search.max_rank) descend(tree, search, close.leaves);
}

// Returns false, having visited nothing, if the grid has no cell for the point.
LINEPICK_VECTOR_CODE bool search_nearest_first(const LeafGrid& grid, const RectTree& tree,
                                               NearSearch& search) {
  const LeafGrid::Location location = grid.locate(search.x, search.y);
  if (location.cell == nullptr) return false;
  __builtin_prefetch(&location.cell->child);
  const auto steps_of_reach = [&] { return grid.steps_in(std::bit_cast<float>(search.max_rank)); };

  std::array<std::uint32_t, 2 * lanes> leaves;  // `list_children` may write past the count
  std::size_t count = 0;
  std::uint32_t seen = 0;
  // The closest leaves are tried first, then all that the cell is sure to list, and then the tree.
  for (const int farthest : {first_pass_steps, location.steps_to_edge()}) {
    const int steps = std::min(farthest, steps_of_reach());
    const std::uint32_t near = location.lanes_within(steps);
    const std::size_t more = list_children(location.cell->child, near & ~seen, &leaves[count]);
    visit_leaves(tree, search, std::span(leaves).subspan(count, more));
    if (steps_of_reach() <= steps) return true;
    seen |= near;
    count += more;
  }
  descend(tree, search, std::span(leaves).first(count));
  return true;
}

LINEPICK_VECTOR_CODE void search_nearest_first(const CapsuleTree& tree, NearSearch& search) {
  descend(tree, search, {});
}

}  // namespace

NearSearch::NearSearch(const SegmentView& all, Point point, double reach,
                       const std::function<double(SegmentId)>& visit)
    : segments(all), x(to_float(point.x)), y(to_float(point.y)), visitor(visit) {
  set_reach(reach);
}

// Ranking the reach in the last lane lets in every lane at that distance.
void NearSearch::set_reach(double reach) {
  const float radius = to_float(std::max(reach, 0.0) + 0.0);  // adding zero turns -0 into 0
  max_rank = rank_of(radius + relative_padding * (radius + std::abs(x) + std::abs(y)), last_lane);
}

void NearSearch::run(const RectTree& tree) {
  if (!tree.empty()) search_nearest_first(tree, *this);
}

void NearSearch::run(const RectTree& tree, const LeafGrid& grid) {
  if (!search_nearest_first(grid, tree, *this)) run(tree);
}

void NearSearch::run(const CapsuleTree& tree) {
  if (!tree.empty()) search_nearest_first(tree, *this);
}

}  // namespace linepick::detail
