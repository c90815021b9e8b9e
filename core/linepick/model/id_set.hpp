// A set of segments, which can be listed and asked about one equally fast.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick {

class IdSet {
 public:
  IdSet() = default;
  explicit IdSet(std::span<const SegmentId> ids) { set(ids); }

  // In rising order.
  std::span<const SegmentId> ids() const { return ids_; }
  std::size_t size() const { return ids_.size(); }
  bool empty() const { return ids_.empty(); }
  bool contains(SegmentId id) const { return id < members_.size() && members_[id]; }

  void set(std::span<const SegmentId> ids);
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

}  // namespace linepick
