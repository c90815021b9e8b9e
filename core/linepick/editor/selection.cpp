#include <linepick/editor/selection.hpp>

namespace linepick {

void Selection::set(std::span<const SegmentId> ids) {
  if (std::ranges::equal(ids, ids_)) return;
  members_.clear();
  mark(ids);
  if (ids.size() > 1) {
    relist();
    return;
  }
  ids_ = std::vector(ids.begin(), ids.end());
  ++revision_;
}

void Selection::add(std::span<const SegmentId> ids) {
  mark(ids);
  relist();
}

void Selection::remove(std::span<const SegmentId> ids) {
  for (const SegmentId id : ids) {
    if (contains(id)) members_[id] = false;
  }
  if (std::erase_if(ids_, [this](SegmentId id) { return !members_[id]; }) > 0) ++revision_;
}

void Selection::mark(std::span<const SegmentId> ids) {
  if (ids.empty()) return;
  members_.resize(std::max<std::size_t>(members_.size(), std::ranges::max(ids) + 1));
  for (const SegmentId id : ids) members_[id] = true;
}

void Selection::relist() {
  std::vector<SegmentId> listed;
  for (SegmentId id = 0; id < members_.size(); ++id) {
    if (members_[id]) listed.push_back(id);
  }
  if (listed != ids_) ++revision_;
  ids_ = std::move(listed);
}

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids) {
  SelectionSummary summary;
  if (!ids.empty()) summary.style = drawing[ids.front()].style;
  for (const SegmentId id : ids) {
    const Segment& segment = drawing[id];
    summary.length += length(segment);
    summary.bounds.include(ink_bounds(segment));
    summary.ends.include(Box::around(segment.a, segment.b));
    summary.least_width = std::min(summary.least_width, segment.style.width);
    summary.most_width = std::max(summary.most_width, segment.style.width);
    summary.colors_differ |= segment.style.color != summary.style.color;
    summary.caps_differ |= segment.style.cap != summary.style.cap;
  }
  return summary;
}

}  // namespace linepick
