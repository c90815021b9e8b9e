// Such a loop crosses the line between the places an odd number of times. So the search is breadth
// first, over each huddle twice: as reached by an even number of crossings, and by an odd one.
#include <linepick/query/floor/separating_walls.hpp>

#include <numeric>

#include <linepick/query/walls/parity_union_find.hpp>

namespace linepick {
namespace {

constexpr std::uint32_t unreached = UINT32_MAX;

// Twice a huddle, plus 1 for odd.
using SealedSheet = std::uint32_t;

// The huddles of the shortest odd loop that can be reached from this one, without the way to it.
std::vector<Wall> odd_loop_from(Wall first, const Barriers& barriers,
                                const std::vector<bool>& odd) {
  std::vector<std::uint32_t> starts(barriers.huddle_of.size() + 1);
  for (const Barrier& barrier : barriers.all) {
    for (const Wall end : {barrier.one, barrier.other}) ++starts[end];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<SealedSheet> neighbours(starts.back());
  for (std::size_t i = 0; i < barriers.all.size(); ++i) {
    const Barrier& barrier = barriers.all[i];
    neighbours[--starts[barrier.one]] = 2 * barrier.other + (odd[i] ? 1 : 0);
    neighbours[--starts[barrier.other]] = 2 * barrier.one + (odd[i] ? 1 : 0);
  }

  std::vector<SealedSheet> came_from(2 * barriers.huddle_of.size(), unreached);
  std::vector<SealedSheet> queue{2 * first};
  came_from[queue.front()] = queue.front();
  for (std::size_t head = 0; came_from[queue.back() ^ 1] == unreached; ++head) {
    const SealedSheet here = queue[head];
    for (std::uint32_t i = starts[here / 2]; i < starts[here / 2 + 1]; ++i) {
      const SealedSheet next = neighbours[i] ^ (here & 1);
      if (came_from[next] != unreached) continue;
      came_from[next] = here;
      queue.push_back(next);
      if (came_from[next ^ 1] != unreached) break;
    }
  }

  // The last huddle has been reached both ways, which part where the loop begins.
  std::array<std::vector<SealedSheet>, 2> ways{{{queue.back()}, {queue.back() ^ 1}}};
  for (auto& way : ways) {
    while (way.back() != queue.front()) way.push_back(came_from[way.back()]);
    std::ranges::reverse(way);
  }
  const auto [one, other] = std::ranges::mismatch(ways[0], ways[1]);
  std::vector<Wall> loop(one - 1, ways[0].end());
  loop.insert(loop.end(), other, ways[1].end());
  for (Wall& sheet : loop) sheet /= 2;
  return loop;
}

}  // namespace

std::vector<SegmentId> sealing_walls(const WallTree& walls, const Barriers& barriers, Point from,
                                     Point to) {
  std::vector<bool> odd;
  WallGroups groups(walls.size());
  for (const Barrier& barrier : barriers.all) {
    odd.push_back(crosses_odd_times(from, to, barrier.bridge(walls)));
    groups.link(barrier.one, barrier.other, odd.back());
  }

  std::optional<Wall> nearest;
  double least = infinity;
  for (std::size_t i = 0; i < barriers.all.size(); ++i) {
    const Barrier& barrier = barriers.all[i];
    if (!odd[i] || !groups.has_odd_loop(groups.find(barrier.one).group)) continue;
    for (const Wall end : {barrier.one, barrier.other}) {
      const double away = walls.distance_to(end, from);
      if (away < least) std::tie(nearest, least) = std::pair{end, away};
    }
  }
  if (!nearest) return {};

  std::vector<SegmentId> ids;
  for (const Wall huddle : odd_loop_from(*nearest, barriers, odd)) {
    for (Wall wall = huddle; wall < walls.size() && barriers.huddle_of[wall] == huddle; ++wall)
      ids.push_back(walls.segment_of(wall));
  }
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  return ids;
}

}  // namespace linepick
