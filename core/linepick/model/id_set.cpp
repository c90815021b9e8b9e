#include <linepick/model/id_set.hpp>

#include <algorithm>
#include <utility>

namespace linepick {

void IdSet::set(std::span<const SegmentId> ids) {
  if (std::ranges::equal(ids, ids_)) return;
  // A hover replaces a few ids at every move, and should not have to zero the whole bitset again.
  if (ids_.size() > is_member_.size() / 64) {
    is_member_.clear();
  } else {
    for (const SegmentId id : ids_) is_member_[id] = false;
  }
  set_bits(ids);
  // Sorting a few ids is quicker than scanning the whole bitset.
  if (ids.size() > is_member_.size() / 64) return rebuild_list();
  std::vector listed(ids.begin(), ids.end());
  std::ranges::sort(listed);
  listed.erase(std::ranges::unique(listed).begin(), listed.end());
  if (std::exchange(ids_, listed) != listed) ++revision_;
}

void IdSet::add(std::span<const SegmentId> ids) {
  set_bits(ids);
  rebuild_list();
}

void IdSet::remove(std::span<const SegmentId> ids) {
  for (const SegmentId id : ids) {
    if (contains(id)) is_member_[id] = false;
  }
  if (std::erase_if(ids_, [this](SegmentId id) { return !is_member_[id]; }) > 0) ++revision_;
}

void IdSet::set_bits(std::span<const SegmentId> ids) {
  if (ids.empty()) return;
  is_member_.resize(std::max<std::size_t>(is_member_.size(), std::ranges::max(ids) + 1));
  for (const SegmentId id : ids) is_member_[id] = true;
}

void IdSet::rebuild_list() {
  std::vector<SegmentId> listed;
  for (SegmentId id = 0; id < is_member_.size(); ++id) {
    if (is_member_[id]) listed.push_back(id);
  }
  if (listed != ids_) ++revision_;
  ids_ = std::move(listed);
}

}  // namespace linepick
