// The lines that commands work on. The selection holds only editable lines, and drops any that an
// edit deletes, hides or locks. It holds either all of a curve's chords (the straight segments that
// it is stored as) or none.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/layers.hpp>

namespace linepick {

// The totals and the common style of the selection, for the sidebar and the handles.
struct SelectionSummary {
  std::size_t lines = 0;  // a curve counts as one
  std::size_t curves = 0;
  double length = 0;
  Box bounds{};  // around the painted strokes
  Box centre_line_bounds{};
  double min_width = infinity;
  double max_width = 0;
  FullStyle full_style{};  // of the first selected segment
  // The first and the last selected segments in the path that holds the first selected segment, and
  // the widths at their outer ends.
  Ends<SegmentId> outermost{no_segment, no_segment};
  Ends<double> end_widths{};
  LayerId layer = 0;  // of the first selected segment
  bool layers_differ = false;
  bool is_one_path = true;
  bool has_tapers = false;
  bool has_corners = false;  // some line is joined to another
  bool colors_differ = false;
  bool caps_differ = false;
  bool joins_differ = false;
  bool dashes_differ = false;
};

class Selection {
 public:
  explicit Selection(const Document& document) : document_(document) {}

  const IdSet& lines() const { return lines_; }
  // The ids are in increasing order.
  std::span<const SegmentId> ids() const { return lines_.ids(); }
  // Returns the number of segments. `summary().lines` is the number of lines.
  std::size_t size() const { return lines_.size(); }
  bool empty() const { return lines_.empty(); }
  bool contains(SegmentId id) const { return lines_.contains(id); }
  // It is cached until the selection or the drawing changes.
  const SelectionSummary& summary() const;

  void set(std::vector<SegmentId> ids);
  void add(std::vector<SegmentId> ids);
  void remove(std::vector<SegmentId> ids);
  void set_all() { lines_.set(editable_ids(document_.drawing())); }
  void clear() { lines_.set({}); }

 private:
  friend class Workspace;

  void on_document_changed();
  void keep_editable(std::vector<SegmentId>& ids) const;

  const Document& document_;
  IdSet lines_;
  mutable std::optional<SelectionSummary> summary_;
  mutable std::uint64_t summarised_revision_ = 0;
};

}  // namespace linepick
