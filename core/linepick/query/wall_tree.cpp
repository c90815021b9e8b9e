#include <linepick/query/wall_tree.hpp>

#include <bit>
#include <charconv>

#include <linepick/geometry/ink.hpp>
#include <linepick/index/hilbert_order.hpp>

namespace linepick::detail {
namespace {

std::vector<CurvePlace> in_spatial_order(const SegmentView& segments,
                                         std::span<const SegmentId> ids) {
  Box bounds;
  for (const SegmentId id : ids) bounds.include(segments[id].a);
  const HilbertCurve curve(bounds);
  std::vector<CurvePlace> places;
  places.reserve(ids.size());
  for (const SegmentId id : ids)
    places.push_back({curve.key(midpoint(segments[id].a, segments[id].b)), id});
  sort_along_curve(places, segments);
  return places;
}

}  // namespace

WallTree::WallTree(const SegmentView& segments, std::span<const SegmentId> ids) {
  std::vector<bool> is_done(segments.size());
  pieces_.reserve(ids.size());
  for (const CurvePlace& place : in_spatial_order(segments, ids)) {
    auto profile = profile_of(segments, place.id);
    for (const End end : both_ends) {
      if (profile && profile->ends[end].is_shared() && is_done[profile->ends[end].onward.id])
        profile->ends[end].finish = Finish::seam;
    }
    std::ranges::copy(Ink(segments[place.id], profile), std::back_inserter(pieces_));
    segments_.resize(pieces_.size(), place.id);
    is_done[place.id] = true;
  }

  boxes_.resize(2 * std::bit_ceil(size()));
  middles_.reserve(size());
  for (Wall wall = 0; wall < size(); ++wall) {
    boxes_[first_leaf() + wall] = pieces_[wall].bounds();
    middles_.push_back(pieces_[wall].middle());
  }
  for (std::size_t node = first_leaf() - 1; node > 0; --node) {
    boxes_[node] = boxes_[2 * node];
    boxes_[node].include(boxes_[2 * node + 1]);
  }
}

Gap WallTree::gap(Wall one, Wall other) const {
  Gap found = gap_between(pieces_[one], pieces_[other]);
  const auto size_of = [this](Wall wall) {
    const Point sides = box(first_leaf() + wall).size();
    return std::max(sides.x, sides.y);
  };
  const double numbers = length(found.from) + size_of(one) + size_of(other);
  if (found.width < 16 * std::numeric_limits<double>::epsilon() * numbers) found.width = 0;
  return found;
}

double radius_through(const Gap& gap) {
  const double radius = gap.width / 2;
  std::array<char, 32> text{};
  const char* const end = std::to_chars(text.data(), text.data() + text.size(), radius,
                                        std::chars_format::scientific, 8)
                              .ptr;
  double plain = radius;
  std::from_chars(text.data(), end, plain);
  const double rounding =
      2 * std::numeric_limits<double>::epsilon() * (length(gap.from) + length(gap.to));
  return std::abs(plain - radius) <= rounding ? plain : radius;
}

}  // namespace linepick::detail
