// The copy of a drawing that the Fix command (fix.hpp) works on as it mends gaps and doubled lines.
// A repair queues its changes here, so the drawing and its index stay constant while it decides,
// and `apply` then makes them all at once.
//
// The copy remembers which original line each of its lines came from, so that a repair can limit
// the total distance that a line moves, and not only that of its own step. In this class the id of
// any chord of a curve stands for the whole curve.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

class WorkingCopy {
 public:
  explicit WorkingCopy(const Drawing& original);

  const Drawing& original() const { return original_; }
  // Builds the index on first use, because many runs never need it.
  const SpatialIndex& original_index();
  const Document& document() const { return work_; }
  const Drawing& drawing() const { return work_.drawing(); }
  Unit unit() const { return drawing().properties().unit; }

  // Returns the id, in the original drawing, of the line that this one came from.
  SegmentId original_line_of(SegmentId id) const { return history_[line_id(id)].original; }
  // A substitute is a line that stands in for a removed duplicate which lay slightly to one side of
  // it. The removed line has in effect moved already, so a substitute may not move as far as
  // others.
  bool is_substitute(SegmentId id) const { return history_[line_id(id)].is_substitute; }
  void mark_as_substitute(SegmentId id) { history_[line_id(id)].is_substitute = true; }

  // Queues the replacement of a line by these parts, in its place in its path. With no parts, the
  // line is removed.
  void replace(SegmentId id, Chain parts) { replacements_[line_id(id)] = std::move(parts); }
  // Does the same, and notes that other lines cover what is cut out, so that the line's fill stays.
  void replace_doubled(SegmentId id, Chain parts);
  // Queues a part of an original line, under that line's id, to be added on top of its layer.
  void restore(Line part) { restored_.push_back(std::move(part)); }
  // Whether a replacement for the line is queued.
  bool is_replaced(SegmentId id) const { return replacements_.contains(line_id(id)); }

  // These make the queued changes, or an edit that joins paths, and return whether anything
  // changed.
  bool apply();
  bool apply_joins(Edit edit);

  // A growing log of where `apply` has changed the drawing: the old segments of each replaced line,
  // and the segments of each restored one.
  std::span<const Segment> changes() const { return changes_; }

  // Returns all of the changes as one edit of the original.
  Edit finish() const;

 private:
  struct LineHistory {
    SegmentId original = no_segment;
    bool is_substitute = false;
  };

  SegmentId line_id(SegmentId id) const { return first_segment_of_line(drawing(), id); }
  bool submit(Edit step);
  void log_change(const Line& line);
  Chain rebuild_path(IndexRange path, PathEdit& edit);
  SegmentId new_id(PathEdit& edit, LineHistory history);

  const Drawing& original_;
  std::optional<SpatialIndex> original_index_;
  Document work_;
  std::vector<LineHistory> history_;  // by id
  std::unordered_map<SegmentId, Chain> replacements_;
  std::vector<Line> restored_;
  std::vector<SegmentId> keeps_fills_of_;  // in the original drawing
  std::vector<Segment> changes_;
};

}  // namespace linepick
