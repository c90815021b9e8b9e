// The copy of a drawing that Fix works on, a round of changes at a time. It remembers where each
// line came from.
#pragma once

#include <array>
#include <unordered_map>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

class WorkingCopy {
 public:
  explicit WorkingCopy(const Drawing& original);

  const Drawing& original() const { return original_; }
  // Seldom needed, so made on first use.
  const SpatialIndex& original_index();
  const Document& document() const { return work_; }
  const Drawing& drawing() const { return work_.drawing(); }
  Unit unit() const { return drawing().properties().unit; }
  bool editable(SegmentId id) const {
    return drawing().contains(id) && drawing().layer_of(id).editable();
  }

  // Here and below, a curve is one line, and any of its chords names it.

  // The original line that this one is, or is a piece of.
  SegmentId home_of(SegmentId id) const { return history_[line(id)].home; }
  // Whether it has taken the place of ink that lay a little to one side of it.
  bool stands_in(SegmentId id) const { return history_[line(id)].stands_in; }
  void let_stand_in(SegmentId id) { history_[line(id)].stands_in = true; }

  // These three wait for `apply`. Pieces stay joined where they are marked so and touch.
  void replace(SegmentId id, Chain pieces) { replacements_[line(id)] = std::move(pieces); }
  void undouble(SegmentId id, Chain pieces);
  // Its id is that of the original line.
  void bring_back(Line piece) { returning_.push_back(std::move(piece)); }
  bool is_replaced(SegmentId id) const { return replacements_.contains(line(id)); }
  // Each returns whether anything changed.
  bool apply();
  bool submit(Edit edit) { return work_.submit(std::move(edit)); }

  // The segments of every line that has been replaced or brought back, in order, as it was before.
  std::span<const Segment> changes() const { return changes_; }

  // All the rounds as one.
  Edit finish() const;

 private:
  struct LineHistory {
    SegmentId home = no_segment;
    bool stands_in = false;
  };

  SegmentId line(SegmentId id) const { return first_segment_of_line(drawing(), id); }
  void note_change(const Line& piece);
  Chain rebuilt(IndexRange path, PathEdit& edit);
  SegmentId new_id(PathEdit& edit, LineHistory history);

  const Drawing& original_;
  std::optional<SpatialIndex> original_index_;
  Document work_;
  std::vector<LineHistory> history_;  // by id
  std::unordered_map<SegmentId, Chain> replacements_;
  std::vector<Line> returning_;
  std::vector<SegmentId> undoubled_;
  std::vector<Segment> changes_;
};

}  // namespace linepick
