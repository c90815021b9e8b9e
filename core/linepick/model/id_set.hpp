// A set of segment ids. It keeps both a sorted list and a bitset, so that listing the members and
// testing one id are both quick.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick {

class IdSet {
 public:
  IdSet() = default;
  explicit IdSet(std::span<const SegmentId> ids) { set(ids); }

  // Returns the members in ascending order.
  std::span<const SegmentId> ids() const { return ids_; }
  std::size_t size() const { return ids_.size(); }
  bool empty() const { return ids_.empty(); }
  bool contains(SegmentId id) const { return id < is_member_.size() && is_member_[id]; }

  void set(std::span<const SegmentId> ids);
  void add(std::span<const SegmentId> ids);
  void remove(std::span<const SegmentId> ids);

  // Returns a number that increases whenever the members change.
  std::uint64_t revision() const { return revision_; }

 private:
  void set_bits(std::span<const SegmentId> ids);
  void rebuild_list();

  std::vector<SegmentId> ids_;
  std::vector<bool> is_member_;
  std::uint64_t revision_ = 0;
};

}  // namespace linepick
