#include <linepick/query/pick.hpp>

#include <linepick/query/pick_rule.hpp>

namespace linepick {

using detail::Candidate;
using detail::PickRule;

std::optional<Hit> pick(SegmentView segments, Point point, const PickOptions& options) {
  return PickRule(segments, point, options).winner([&](double /*reach*/, const auto& offer) {
    for (SegmentId id = 0; id < segments.size(); ++id) offer(id);
  });
}

std::optional<Hit> pick(const SpatialIndex& index, Point point, const PickOptions& options) {
  return PickRule(index.segments(), point, options).winner([&](double reach, const auto& offer) {
    index.search_near(point, reach, std::cref(offer));
  });
}

std::vector<Hit> pick_all(const SpatialIndex& index, Point point, const PickOptions& options) {
  const auto winner = pick(index, point, options);
  if (!winner) return {};

  const PickRule rule(index.segments(), point, options);
  const double reach = rule.reach_for(options.tolerance);
  std::vector<Candidate> others;
  index.search_near(point, reach, [&](SegmentId id) {
    const auto found = rule.candidate(id, options.tolerance);
    if (found && id != winner->id) others.push_back(*found);
    return reach;
  });
  std::ranges::sort(
      others, [&](const Candidate& one, const Candidate& other) { return rule.beats(one, other); });

  std::vector<Hit> hits{*winner};
  for (const Candidate& other : others) hits.push_back(rule.hit(other));
  return hits;
}

}  // namespace linepick
