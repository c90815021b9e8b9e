#include <linepick/query/route/lazy_route_search.hpp>

namespace linepick {
namespace {

// With more, the way runs along so many walls that there is little to gain.
constexpr std::size_t largest_sample = 4000;

}  // namespace

std::optional<std::vector<Arrival>> SampledSearch::go_on(std::size_t most_looks,
                                                         const std::function<void()>& keep_watch) {
  is_sampled_.resize(all_.walls.segments().size());
  while (looks_ < most_looks && sample_.size() < largest_sample) {
    const SpatialIndex index(all_.walls.segments(), sample_);
    const Obstacles few{index, all_.bounds, all_.radius, all_.leeway};
    bool is_cut_short = false;
    std::vector<Arrival> way = shortest_way(few, start_, goal_, [&](std::size_t /*bends*/) {
      keep_watch();
      is_cut_short = looks_ + few.looks > most_looks;
      return !is_cut_short;
    });
    looks_ += sample_.size() + few.looks;
    if (is_cut_short) break;
    if (!add_walls_across(way)) return way;
  }
  return std::nullopt;
}

bool SampledSearch::add_walls_across(std::span<const Arrival> way) {
  const std::size_t size_before = sample_.size();
  Pivot last{start_};
  for (std::size_t i = 0; i < way.size(); last = way[i++].pivot) {
    add_some(all_.across_run(last.contact(way[i].heading), way[i].place()));
    if (i + 1 < way.size()) add_some(all_.across_arc(way[i], way[i].turn_to(way[i + 1].heading)));
  }
  return sample_.size() > size_before;
}

// The index gives neighbours together, so these are spread over them all.
void SampledSearch::add_some(std::span<const SegmentId> walls) {
  constexpr std::size_t most = 6;
  looks_ += walls.size() / 4;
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
