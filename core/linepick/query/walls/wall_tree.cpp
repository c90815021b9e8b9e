#include <linepick/query/walls/wall_tree.hpp>

#include <charconv>

#include <linepick/geometry/ink/ink.hpp>
#include <linepick/index/sorting/spatial_order.hpp>

namespace linepick {
namespace {

// Whether the point is in the convex hull of the boxes, or very nearly. The hull is the area swept
// by a box that is interpolated from one to the other, so this looks for a range of the
// interpolation, `during`, in which that box contains the point.
bool may_be_in_hull(Point point, const Box& one, const Box& other) {
  Interval during;
  const auto while_positive = [&](double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) during.to = -1;
    if (at_start < 0 && at_end >= 0)
      during.from = std::max(during.from, at_start / (at_start - at_end));
    if (at_start >= 0 && at_end < 0)
      during.to = std::min(during.to, at_start / (at_start - at_end));
  };
  for (const auto axis : {&Point::x, &Point::y}) {
    while_positive(point.*axis - one.min.*axis, point.*axis - other.min.*axis);
    while_positive(one.max.*axis - point.*axis, other.max.*axis - point.*axis);
  }
  return during.from <= during.to + 1e-9;
}

}  // namespace

WallTree::WallTree(const SegmentView& segments, std::span<const SegmentId> ids) {
  std::vector<bool> is_done(segments.size());
  pieces_.reserve(ids.size());
  const std::vector<SegmentId> order = detail::in_spatial_order(segments, ids);
  for (std::size_t i = 0; i < order.size(); ++i) {
    __builtin_prefetch(&segments[order[std::min(i + 16, order.size() - 1)]]);
    const SegmentId id = order[i];
    auto end_shapes = end_shapes_of(segments, id);
    // Two segments may share a joint. Only the first to be added keeps it, and the other ends in a
    // seam, which adds no ink.
    for (const End end : both_ends) {
      if (end_shapes && end_shapes->ends[end].is_shared() &&
          is_done[end_shapes->ends[end].next_line.id])
        end_shapes->ends[end].kind = EndKind::seam;
    }
    std::ranges::copy(Ink(segments[id], end_shapes), std::back_inserter(pieces_));
    segments_.resize(pieces_.size(), id);
    is_done[id] = true;
  }

  boxes_ = BoxTree(pieces_, &ConvexPiece::bounds);
  capsules_.resize(first_leaf() + size());
  is_slender_.resize(first_leaf());
  middles_.reserve(size());
  for (Wall wall = 0; wall < size(); ++wall) {
    capsules_[leaf_of(wall)] = BoundingCapsule::around(pieces_[wall]);
    middles_.push_back(pieces_[wall].middle());
  }
  for (std::size_t node = first_leaf() - 1; node > 0; --node) {
    if (box(node).empty()) continue;
    const std::size_t last = box(2 * node + 1).empty() ? 2 * node : 2 * node + 1;
    const auto [a, b, radius] = capsules_[node] =
        BoundingCapsule::around(capsule_of(2 * node), capsule_of(last));
    is_slender_[node] = distance(a, b) > 2 * radius;
  }
}

bool WallTree::hull_may_contain(Point point, std::size_t node, std::size_t other) const {
  return may_be_in_hull(point, box(node), box(other)) &&
         may_be_in_hull(point, capsule_of(node), capsule_of(other));
}

Gap WallTree::gap(Wall one, Wall other) const {
  Gap found = gap_between(pieces_[one], pieces_[other]);
  const auto size_of = [this](Wall wall) {
    const Point sides = boxes_.item_box(wall).size();
    return std::max(sides.x, sides.y);
  };
  const double magnitude = length(found.from) + size_of(one) + size_of(other);
  if (found.width < 16 * std::numeric_limits<double>::epsilon() * magnitude) found.width = 0;
  return found;
}

double radius_through(const Gap& gap) {
  const double radius = gap.width / 2;
  std::array<char, 32> text{};
  const char* const end = std::to_chars(text.data(), text.data() + text.size(), radius,
                                        std::chars_format::scientific, 8)
                              .ptr;
  double rounded = radius;
  std::from_chars(text.data(), end, rounded);
  const double rounding =
      2 * std::numeric_limits<double>::epsilon() * (length(gap.from) + length(gap.to));
  return std::abs(rounded - radius) <= rounding ? rounded : radius;
}

}  // namespace linepick
