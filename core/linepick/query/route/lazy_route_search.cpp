#include <linepick/query/route/lazy_route_search.hpp>

namespace linepick {
namespace {

// With a larger sample, the route follows so many walls that there is little to gain.
constexpr std::size_t max_sample_size = 4000;

}  // namespace

std::optional<std::vector<Arrival>> LazyRouteSearch::resume(
    std::size_t max_visits, const std::function<void()>& report_progress) {
  is_sampled_.resize(all_.walls.segments().size());
  while (wall_visits_ < max_visits && sample_.size() < max_sample_size) {
    const SpatialIndex index(all_.walls.segments(), sample_);
    const Obstacles few{index, all_.bounds, all_.radius, all_.tolerance};
    bool is_cut_short = false;
    std::vector<Arrival> arrivals =
        find_shortest_route(few, start_, goal_, [&](std::size_t /*nodes*/) {
          report_progress();
          is_cut_short = wall_visits_ + few.wall_visits > max_visits;
          return !is_cut_short;
        });
    // The search has counted its visits in `few`. Indexing the sample costs about one for each
    // wall.
    wall_visits_ += sample_.size() + few.wall_visits;
    if (is_cut_short) break;
    if (!add_blocking_walls(arrivals)) return arrivals;
  }
  return std::nullopt;
}

// A route is a straight leg to each arrival, and then an arc round that arrival's circle.
bool LazyRouteSearch::add_blocking_walls(std::span<const Arrival> arrivals) {
  const std::size_t size_before = sample_.size();
  TangentCircle last{start_};
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    add_some(all_.walls_blocking_leg(last.tangent_point(arrivals[i].heading), arrivals[i].point()));
    last = arrivals[i].circle;
    if (i + 1 < arrivals.size())
      add_some(all_.walls_blocking_arc(arrivals[i], arrivals[i].turn_to(arrivals[i + 1].heading)));
  }
  return sample_.size() > size_before;
}

// Adds a few of the walls, evenly spaced in the list. The index lists neighbours together, so these
// are spread out in the plane too.
void LazyRouteSearch::add_some(std::span<const SegmentId> walls) {
  constexpr std::size_t most = 6;
  wall_visits_ += walls.size() / 4;  // listing a wall is cheaper than a search's visit to it
  std::vector<SegmentId> others;
  std::ranges::copy_if(walls, std::back_inserter(others),
                       [this](SegmentId id) { return !is_sampled_[id]; });
  const std::size_t count = std::min(most, others.size());
  for (std::size_t i = 0; i < count; ++i) {
    sample_.push_back(others[(2 * i + 1) * others.size() / (2 * count)]);
    is_sampled_[sample_.back()] = true;
  }
}

}  // namespace linepick
