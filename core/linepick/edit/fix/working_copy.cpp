#include <linepick/edit/fix/working_copy.hpp>

#include <algorithm>

#include <linepick/model/editing/cut_log.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

WorkingCopy::WorkingCopy(const Drawing& original)
    : original_(original), work_(original, 0), history_(original.id_limit()) {
  for (SegmentId id = 0; id < history_.size(); ++id) history_[id].home = id;
}

const SpatialIndex& WorkingCopy::original_index() {
  if (!original_index_) original_index_.emplace(original_.view(), original_.visible_ids());
  return *original_index_;
}

SegmentId WorkingCopy::new_id(PathEdit& edit, LineHistory history) {
  const SegmentId id = edit.take_id(history.home);
  history_.resize(id + 1);
  history_[id] = history;
  return id;
}

void WorkingCopy::note_change(const Line& piece) {
  for (std::uint32_t index = 0; index < piece.segment_count(); ++index)
    changes_.push_back(piece.span(index).chord);
}

Chain WorkingCopy::rebuilt(IndexRange path, PathEdit& edit) {
  Chain chain;
  for (const Line& old : chain_of(drawing(), drawing().ids_in(path))) {
    if (const auto found = replacements_.find(old.id); found != replacements_.end()) {
      note_change(old);
      for (Line& piece : found->second) {
        piece.id = &piece == found->second.data() ? old.id : new_id(edit, history_[old.id]);
        chain.push_back(std::move(piece));
      }
      continue;
    }
    chain.push_back(old);
    // A dot that shows only as a joint must not vanish with its neighbours.
    if (!old.has_length() && old.segment.style.cap == Cap::butt && is_dot(drawing(), old.id)) {
      Segment& dot = chain.back().segment;
      dot.style.cap = Cap::round;
      dot.joined_a = dot.joined_b = false;
    }
  }
  return chain;
}

void WorkingCopy::undouble(SegmentId id, Chain pieces) {
  if (const Provenance provenance = provenance_of(drawing(), line(id)); provenance.copy == 0)
    undoubled_.push_back(provenance.ancestor);
  replace(id, std::move(pieces));
}

Edit WorkingCopy::finish() const {
  Edit edit = edit_between(original_, drawing(), "Fix");
  if (!edit.segments.empty() && !undoubled_.empty())
    log_cuts(edit, original_, &CutLog::undoubled, undoubled_);
  return edit;
}

bool WorkingCopy::apply() {
  std::vector<SegmentId> ids;
  ids.reserve(replacements_.size());
  for (const auto& [id, pieces] : replacements_) ids.push_back(id);
  std::ranges::sort(ids);

  PathEdit edit(drawing(), "");
  for (const IndexRange path : paths_of(drawing(), ids)) edit.replace(path, rebuilt(path, edit));
  for (Line& piece : returning_) {
    note_change(piece);
    piece.id = new_id(edit, {piece.id});
    edit.put_on_top(piece.segment.layer, {piece});
  }
  replacements_.clear();
  returning_.clear();
  return work_.submit(std::move(edit).finish());
}

}  // namespace linepick
