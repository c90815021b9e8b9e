#include <linepick/edit/fix/working_copy.hpp>

#include <algorithm>

#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/check/check.hpp>

namespace linepick {

// The document's budget for undo history is 0, because these edits are never undone singly.
WorkingCopy::WorkingCopy(const Drawing& original)
    : original_(original), work_(original, 0), history_(original.id_limit()) {
  for (SegmentId id = 0; id < history_.size(); ++id) history_[id].original = id;
}

const SpatialIndex& WorkingCopy::original_index() {
  if (!original_index_) original_index_.emplace(original_.view(), original_.visible_ids());
  return *original_index_;
}

SegmentId WorkingCopy::new_id(PathEdit& edit, LineHistory history) {
  const SegmentId id = edit.take_id(history.original);
  history_.resize(id + 1);
  history_[id] = history;
  return id;
}

void WorkingCopy::log_change(const Line& line) {
  for (std::uint32_t index = 0; index < line.segment_count(); ++index)
    changes_.push_back(line.span(index).chord);
}

// Returns the path's lines with the queued replacements made. A line's first part keeps its id.
Chain WorkingCopy::rebuild_path(IndexRange path, PathEdit& edit) {
  Chain chain;
  for (const Line& old : chain_of(drawing(), path)) {
    if (const auto found = replacements_.find(old.id); found != replacements_.end()) {
      log_change(old);
      for (Line& part : found->second) {
        part.id = &part == found->second.data() ? old.id : new_id(edit, history_[old.id]);
        chain.push_back(std::move(part));
      }
      continue;
    }
    chain.push_back(old);
    // With butt caps, a line of no length shows only through its round joint, and would vanish with
    // its neighbours. So it becomes a separate path with round caps.
    if (!old.has_length() && old.segment.style.cap == Cap::butt && is_dot(drawing(), old.id)) {
      Segment& dot = chain.back().segment;
      dot.style.cap = Cap::round;
      dot.joined_a = dot.joined_b = false;
    }
  }
  return chain;
}

void WorkingCopy::replace_doubled(SegmentId id, Chain parts) {
  keeps_fills_of_.push_back(history_[line_id(id)].original);
  replace(id, std::move(parts));
}

Edit WorkingCopy::finish() const {
  Edit edit = edit_between(original_, drawing(), "Fix");
  edit.keeps_fills_of = keeps_fills_of_;
  return edit;
}

bool WorkingCopy::apply() {
  std::vector<SegmentId> ids;
  ids.reserve(replacements_.size());
  for (const auto& [id, parts] : replacements_) ids.push_back(id);
  std::ranges::sort(ids);

  PathEdit edit(drawing(), "");
  for (const IndexRange path : paths_of(drawing(), ids))
    edit.replace(path, rebuild_path(path, edit));
  for (Line& part : restored_) {
    log_change(part);
    part.id = new_id(edit, {part.id});
    edit.put_on_top(part.segment.layer, {part});
  }
  replacements_.clear();
  restored_.clear();
  return submit(std::move(edit).finish());
}

// A fill closes each open path by itself, so two such paths enclose another area once joined.
bool WorkingCopy::apply_joins(Edit edit) {
  for (const auto& [id, segment] : edit.segments) {
    if (drawing().contains(id) && fill_inside(drawing(), id) != nullptr &&
        first_of_path(segment, id) != first_of_path(drawing()[id], id))
      keeps_fills_of_.push_back(original_line_of(id));
  }
  return submit(std::move(edit));
}

bool WorkingCopy::submit(Edit step) {
  step.leaves_shapes_alone = true;
  return work_.submit(std::move(step));
}

}  // namespace linepick
