#include <linepick/edit/fix/working_copy.hpp>

#include <algorithm>

#include <linepick/model/paths.hpp>
#include <linepick/query/check.hpp>

namespace linepick::detail {

WorkingCopy::WorkingCopy(const Drawing& original)
    : original_(original), work_(original, 0), history_(original.id_limit()) {
  for (SegmentId id = 0; id < history_.size(); ++id) history_[id].home = id;
}

const SpatialIndex& WorkingCopy::original_index() {
  if (!original_index_) original_index_.emplace(original_.view(), original_.visible_ids());
  return *original_index_;
}

SegmentId WorkingCopy::new_id(PathEdit& edit, LineHistory history) {
  history_.push_back(history);
  return edit.take_id();
}

Chain WorkingCopy::rebuilt(Stretch path, PathEdit& edit) {
  Chain chain;
  for (const SegmentId id : drawing().ids_in(path)) {
    const Segment& old = drawing()[id];
    if (const auto found = replacements_.find(id); found != replacements_.end()) {
      changes_.push_back(old);
      for (const Segment& piece : found->second)
        chain.push_back({&piece == found->second.data() ? id : new_id(edit, history_[id]), piece});
      continue;
    }
    chain.push_back({id, old});
    // A dot that shows only as a joint must not vanish with its neighbours.
    if (length(old) == 0 && old.style.cap == Cap::butt && is_dot(drawing(), id)) {
      Segment& dot = chain.back().segment;
      dot.style.cap = Cap::round;
      dot.joined_a = dot.joined_b = false;
    }
  }
  return chain;
}

bool WorkingCopy::apply() {
  std::vector<SegmentId> ids;
  ids.reserve(replacements_.size());
  for (const auto& [id, pieces] : replacements_) ids.push_back(id);
  std::ranges::sort(ids);

  PathEdit edit(drawing(), "");
  for (const Stretch path : paths_of(drawing(), ids)) edit.replace(path, rebuilt(path, edit));
  for (const auto& [home, piece] : returning_) {
    changes_.push_back(piece);
    edit.put_on_top(piece.layer, {{new_id(edit, {home}), piece}});
  }
  replacements_.clear();
  returning_.clear();
  return work_.submit(std::move(edit).finish());
}

Edit WorkingCopy::finish() const {
  Edit edit{"Fix"};
  for (SegmentId id = 0; id < drawing().id_limit(); ++id) {
    if (drawing()[id] != (id < original_.id_limit() ? original_[id] : absent_segment))
      edit.set(id, drawing()[id]);
  }
  return edit;
}

}  // namespace linepick::detail
