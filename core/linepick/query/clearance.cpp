// The clearance is limited by the space round each of the two points, and by the *pinch*. To get
// past a cycle of walls that separates the points, the token takes the widest gap in it. The pinch
// is the narrowest of those gaps over all such cycles (clearance/odd_cycles.hpp).
//
// The exact search takes about ten passes over the walls, so it is first run on only those near the
// two points. One pass over all of the walls then usually proves that no cycle is tighter. The
// exact search is run on all the walls only if that pass finds a tighter one.
#include <linepick/query/clearance.hpp>

#include <numeric>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/clearance/odd_cycles.hpp>

namespace linepick {
namespace {

// Returns about the sixteenth of the walls that are nearest to either point. Most pinches are
// there.
std::vector<SegmentId> walls_near_points(const SegmentView& segments,
                                         std::span<const SegmentId> ids, Point from, Point to) {
  const auto distance_of = [&](SegmentId id) {
    return std::min(distance_to_segment(segments[id], from), distance_to_segment(segments[id], to));
  };
  std::vector<double> sample;
  for (std::size_t i = 0; i < ids.size(); i += ids.size() / 1024 + 1)
    sample.push_back(distance_of(ids[i]));
  std::ranges::sort(sample);
  std::vector<SegmentId> near;
  std::ranges::copy_if(ids, std::back_inserter(near),
                       [&](SegmentId id) { return distance_of(id) < sample[sample.size() / 16]; });
  return near;
}

// Returns nothing unless the pinch is narrower than `too_wide`.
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
  double standing_room = infinity;  // the largest radius that fits at both points
  for (const SegmentId id : ids) {
    for (const Point point : {from, to})
      standing_room =
          std::min(standing_room, distance_to_ink_of(segments, id, point, 0, standing_room));
  }
  if (standing_room == 0 || ids.empty() || from == to) return {standing_room};

  // A pinch matters only if it is no wider than the token that can stand at both points.
  const double too_wide = std::nextafter(2 * standing_room, infinity);
  const auto pinch = find_pinch(segments, ids, from, to, too_wide, progress);
  if (!pinch) return {standing_room};
  if (pinch->width == 0) return {0};
  return {radius_through(*pinch), std::array{pinch->from, pinch->to}};
}

}  // namespace linepick
