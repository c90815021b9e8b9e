// The pinch is the widest gap of the tightest odd loop. That is slow to find among many walls, but
// a good guess is quick to make, and to prove.
#include <linepick/query/clearance.hpp>

#include <numeric>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/clearance/odd_cycles.hpp>

namespace linepick {
namespace {

// The sixteenth of them that are nearest to either point, where most pinches are.
std::vector<SegmentId> walls_near_points(const SegmentView& segments,
                                         std::span<const SegmentId> ids, Point from, Point to) {
  const auto distance_of = [&](SegmentId id) {
    return std::min(distance_to_segment(segments[id], from), distance_to_segment(segments[id], to));
  };
  std::vector<double> representative;
  for (std::size_t i = 0; i < ids.size(); i += ids.size() / 1024 + 1)
    representative.push_back(distance_of(ids[i]));
  std::ranges::sort(representative);
  std::vector<SegmentId> near;
  std::ranges::copy_if(ids, std::back_inserter(near), [&](SegmentId id) {
    return distance_of(id) < representative[representative.size() / 16];
  });
  return near;
}

std::optional<Gap> find_pinch(const SegmentView& segments, std::span<const SegmentId> ids,
                              Point from, Point to, double too_wide, const Progress& progress) {
  auto guess =
      find_tightest_odd_cycle(WallTree(segments, walls_near_points(segments, ids, from, to)), from,
                              to, too_wide, stage(progress, 0, 0.1));
  if (guess && guess->width == 0) return guess;
  const WallTree walls(segments, ids);
  if (!guess) guess = find_any_odd_cycle(walls, from, to, too_wide, stage(progress, 0.1, 0.25));
  if (!guess) return std::nullopt;
  const auto better = find_any_odd_cycle(walls, from, to, guess->width, stage(progress, 0.25, 0.4));
  if (!better) return guess;
  return find_tightest_odd_cycle(walls, from, to, better->width, stage(progress, 0.4, 1))
      .value_or(*better);
}

}  // namespace

Clearance clearance(SegmentView walls, Point from, Point to) {
  std::vector<SegmentId> ids(walls.size());
  std::iota(ids.begin(), ids.end(), 0);
  return clearance(walls, ids, from, to);
}

Clearance clearance(SegmentView segments, std::span<const SegmentId> ids, Point from, Point to,
                    const Progress& progress) {
  double standing_room = infinity;
  for (const SegmentId id : ids) {
    for (const Point point : {from, to})
      standing_room =
          std::min(standing_room, distance_to_ink_of(segments, id, point, 0, standing_room));
  }
  if (standing_room == 0 || ids.empty() || from == to) return {standing_room};

  const auto pinch =
      find_pinch(segments, ids, from, to, std::nextafter(2 * standing_room, infinity), progress);
  if (!pinch) return {standing_room};
  if (pinch->width == 0) return {0};
  return {radius_through(*pinch), std::array{pinch->from, pinch->to}};
}

}  // namespace linepick
