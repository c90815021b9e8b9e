#include <linepick/model/id_set.hpp>

#include <algorithm>
#include <utility>

namespace linepick {

void IdSet::set(std::span<const SegmentId> ids) {
  if (std::ranges::equal(ids, ids_)) return;
  members_.clear();
  mark(ids);
  // Sorting a few ids is quicker than scanning the whole bitset.
  if (ids.size() > members_.size() / 64) return relist();
  std::vector listed(ids.begin(), ids.end());
  std::ranges::sort(listed);
  listed.erase(std::ranges::unique(listed).begin(), listed.end());
  if (std::exchange(ids_, listed) != listed) ++revision_;
}

void IdSet::add(std::span<const SegmentId> ids) {
  mark(ids);
  relist();
}

void IdSet::remove(std::span<const SegmentId> ids) {
  for (const SegmentId id : ids) {
    if (contains(id)) members_[id] = false;
  }
  if (std::erase_if(ids_, [this](SegmentId id) { return !members_[id]; }) > 0) ++revision_;
}

void IdSet::mark(std::span<const SegmentId> ids) {
  if (ids.empty()) return;
  members_.resize(std::max<std::size_t>(members_.size(), std::ranges::max(ids) + 1));
  for (const SegmentId id : ids) members_[id] = true;
}

void IdSet::relist() {
  std::vector<SegmentId> listed;
  for (SegmentId id = 0; id < members_.size(); ++id) {
    if (members_[id]) listed.push_back(id);
  }
  if (listed != ids_) ++revision_;
  ids_ = std::move(listed);
}

}  // namespace linepick
