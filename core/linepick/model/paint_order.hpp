// A drawing's segment ids in the order that they are painted, with the inverse map from an id to
// its position. It is immutable: an edit that changes the order builds a new one.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

using detail::PaintOrder;

class detail::PaintOrder {
 public:
  PaintOrder() = default;
  PaintOrder(std::vector<SegmentId> ids, SegmentId id_limit);

  std::span<const SegmentId> ids() const { return ids_; }
  SegmentId at(std::size_t position) const {
    return positions_.empty() ? static_cast<SegmentId>(position) : ids_[position];
  }
  // The id must be in the paint order.
  std::size_t position_of(SegmentId id) const { return positions_.empty() ? id : positions_[id]; }
  // Returns one past the last position of the path that has a segment at `position`.
  std::size_t end_of_path(const SegmentView& segments, std::size_t position) const;

  // Returns the segment of the same path that is joined to this end, or `no_segment` at a free end.
  // In a closed path the first and last segments are neighbours.
  SegmentId neighbour(const SegmentView& segments, SegmentId id, End end) const {
    const Segment& segment = segments[id];
    if (!segment.joined(end)) return no_segment;
    const std::size_t position = position_of(id);
    const SegmentId first = segment.path - 1;  // `path` is the path's first id plus one
    if (end == End::a) return at(id == first ? end_of_path(segments, position) - 1 : position - 1);
    const bool is_last =
        position + 1 == ids_.size() || segments[at(position + 1)].path != segment.path;
    return is_last ? first : at(position + 1);
  }

 private:
  std::vector<SegmentId> ids_;
  // Indexed by id. It is empty if every id equals its position, which is usual in a drawing that
  // has just been read.
  std::vector<std::uint32_t> positions_;
};

}  // namespace linepick
