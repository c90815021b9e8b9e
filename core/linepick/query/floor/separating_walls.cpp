#include <linepick/query/floor/separating_walls.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/query/walls/parity_union_find.hpp>

namespace linepick {
namespace {

constexpr std::uint32_t unreached = UINT32_MAX;

// A vertex of the double cover: twice the cluster, plus 1 if it is reached by an odd number of
// crossings. So `vertex / 2` is the cluster, and `vertex ^ 1` is its twin of the other parity.
using CoverVertex = std::uint32_t;

// Returns the clusters of the first odd cycle that a search from `first` finds, without those that
// only lead to it. The caller must ensure that `first` is connected to such a cycle. `odd` tells,
// for each gap, whether it crosses the line between the two points an odd number of times.
std::vector<Wall> find_odd_cycle_from(Wall first, const NarrowGaps& gaps,
                                      const std::vector<bool>& odd) {
  // The adjacency lists are packed into one array, and `starts` indexes it by cluster.
  std::vector<std::uint32_t> starts(gaps.cluster_of.size() + 1);
  for (const NarrowGap& gap : gaps.all) {
    for (const Wall end : {gap.one, gap.other}) ++starts[end];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<CoverVertex> neighbours(starts.back());
  for (std::size_t i = 0; i < gaps.all.size(); ++i) {
    const NarrowGap& gap = gaps.all[i];
    neighbours[--starts[gap.one]] = 2 * gap.other + (odd[i] ? 1 : 0);
    neighbours[--starts[gap.other]] = 2 * gap.one + (odd[i] ? 1 : 0);
  }

  // Search breadth-first until the latest vertex is one whose twin has been reached too.
  std::vector<CoverVertex> came_from(2 * gaps.cluster_of.size(), unreached);
  std::vector<CoverVertex> queue{2 * first};
  came_from[queue.front()] = queue.front();
  for (std::size_t head = 0; came_from[queue.back() ^ 1] == unreached; ++head) {
    const CoverVertex here = queue[head];
    for (std::uint32_t i = starts[here / 2]; i < starts[here / 2 + 1]; ++i) {
      const CoverVertex next = neighbours[i] ^ (here & 1);
      if (came_from[next] != unreached) continue;
      came_from[next] = here;
      queue.push_back(next);
      if (came_from[next ^ 1] != unreached) break;
    }
  }

  // The cycle begins where the walks to those twins diverge.
  std::array<std::vector<CoverVertex>, 2> walks{{{queue.back()}, {queue.back() ^ 1}}};
  for (auto& walk : walks) {
    while (walk.back() != queue.front()) walk.push_back(came_from[walk.back()]);
    std::ranges::reverse(walk);
  }
  const auto [one, other] = std::ranges::mismatch(walks[0], walks[1]);
  std::vector<Wall> cycle(one - 1, walks[0].end());
  cycle.insert(cycle.end(), other, walks[1].end());
  for (Wall& vertex : cycle) vertex /= 2;
  return cycle;
}

}  // namespace

std::vector<SegmentId> find_separating_walls(const WallTree& walls, const NarrowGaps& gaps,
                                             Point from, Point to) {
  std::vector<bool> odd;
  ParityUnionFind components(walls.size());
  for (const NarrowGap& gap : gaps.all) {
    odd.push_back(crosses_odd_times(from, to, gap.bridge(walls)));
    components.add_edge(gap.one, gap.other, odd.back());
  }

  // Start from the cluster nearest to `from` that has an odd gap, in a component with an odd cycle.
  std::optional<Wall> nearest;
  double least = infinity;
  for (std::size_t i = 0; i < gaps.all.size(); ++i) {
    const NarrowGap& gap = gaps.all[i];
    if (!odd[i] || !components.has_odd_cycle(components.find(gap.one).component)) continue;
    for (const Wall end : {gap.one, gap.other}) {
      const double away = walls.distance_to(end, from);
      if (away < least) std::tie(nearest, least) = std::pair{end, away};
    }
  }
  if (!nearest) return {};

  std::vector<SegmentId> ids;
  for (const Wall cluster : find_odd_cycle_from(*nearest, gaps, odd)) {
    for (Wall wall = cluster; wall < walls.size() && gaps.cluster_of[wall] == cluster; ++wall)
      ids.push_back(walls.segment_of(wall));
  }
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  return ids;
}

}  // namespace linepick
