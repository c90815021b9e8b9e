#include <linepick/model/paint_order.hpp>

namespace linepick {

PaintOrder::PaintOrder(std::vector<SegmentId> ids, SegmentId id_limit) : ids_(std::move(ids)) {
  if (std::ranges::equal(ids_, std::views::iota(std::size_t{0}, ids_.size()))) return;
  positions_.resize(id_limit);
  for (std::uint32_t position = 0; position < ids_.size(); ++position)
    positions_[ids_[position]] = position;
}

// Uses an exponential search, which costs the logarithm of the path's length. Most paths are short.
std::size_t PaintOrder::end_of_path(const SegmentView& segments, std::size_t position) const {
  const Segment& member = segments[at(position)];
  const auto is_in_path = [&](SegmentId id) { return same_path(member, segments[id]); };
  std::size_t stride = 1;
  for (; position + stride < ids_.size() && is_in_path(at(position + stride)); stride *= 2)
    position += stride;
  const auto rest = ids().subspan(position + 1, std::min(stride, ids_.size() - position) - 1);
  return static_cast<std::size_t>(std::ranges::partition_point(rest, is_in_path) - ids().begin());
}

}  // namespace linepick
