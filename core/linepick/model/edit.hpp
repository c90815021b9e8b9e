// One undoable change. Applying an edit swaps its values with the drawing's, so the same edit,
// applied again, is its own undo, and restores the very same bits.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

using detail::absent_segment;
using detail::is_present;

struct Edit {
  std::string name;                 // for the menu: "Undo Move"
  std::vector<SegmentId> ids{};     // each at most once
  std::vector<Segment> segments{};  // a value for each id
  std::optional<Properties> properties{};
  std::shared_ptr<const detail::Details> details{};  // null to leave them as they are

  void reserve(std::size_t count) {
    ids.reserve(count);
    segments.reserve(count);
  }

  void set(SegmentId id, const Segment& segment) {
    ids.push_back(id);
    segments.push_back(segment);
  }

  std::size_t bytes() const {
    const std::size_t layers = properties ? properties->layers.size() : 0;
    return sizeof(Edit) + ids.capacity() * sizeof(SegmentId) +
           segments.capacity() * sizeof(Segment) + layers * sizeof(Layer);
  }
};

}  // namespace linepick
