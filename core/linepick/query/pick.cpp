#include <linepick/query/pick.hpp>

#include <linepick/query/picking/pick_rule.hpp>

namespace linepick {

std::optional<Hit> pick(SegmentView segments, Point point, const PickOptions& options) {
  return PickRule(segments, point, options).winner([&](double /*reach*/, const auto& offer) {
    for (SegmentId id = 0; id < segments.size(); ++id) offer(id);
  });
}

std::optional<Hit> pick(const SpatialIndex& index, Point point, const PickOptions& options) {
  return PickRule(index.segments(), point, options).winner_in(index);
}

std::vector<Hit> pick_all(const SpatialIndex& index, Point point, const PickOptions& options) {
  return PickRule(index.segments(), point, options).all_in(index);
}

}  // namespace linepick
