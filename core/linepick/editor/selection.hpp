// A set of segments, and what the inspector says about it.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

class Selection {
 public:
  // In rising order.
  std::span<const SegmentId> ids() const { return ids_; }
  std::size_t size() const { return ids_.size(); }
  bool empty() const { return ids_.empty(); }
  bool contains(SegmentId id) const { return id < members_.size() && members_[id]; }

  void set(std::span<const SegmentId> ids);
  void set(SegmentId id) { set(std::span(&id, 1)); }
  void clear() { set(std::span<const SegmentId>()); }
  void add(std::span<const SegmentId> ids);
  void remove(std::span<const SegmentId> ids);

  // Rises whenever the set changes.
  std::uint64_t revision() const { return revision_; }

 private:
  void mark(std::span<const SegmentId> ids);
  void relist();

  std::vector<SegmentId> ids_;
  std::vector<bool> members_;
  std::uint64_t revision_ = 0;
};

struct SelectionSummary {
  double length = 0;
  Box bounds{};  // of the ink
  Box ends{};    // around the centre lines
  double least_width = infinity;
  double most_width = 0;
  Style style{};  // of the first
  bool colors_differ = false;
  bool caps_differ = false;
};

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
