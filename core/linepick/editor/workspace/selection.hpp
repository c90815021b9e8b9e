// The segments that commands work on. The selection holds only editable ones, and drops any that an
// edit deletes, hides or locks. It holds either all of a curve's chords (the straight segments that
// it is stored as) or none.
//
// It may also hold the boundaries of fills (model/objects/object.hpp), each whole or not at all.
// Whatever moves, copies, restacks or deletes things takes `ids`, which includes those. Everything
// else takes `line_ids`.
#pragma once

#include <linepick/edit/text/placed_text.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/layers.hpp>

namespace linepick {

// What the shapes that hold the selected segments have in common.
struct FillSummary {
  std::size_t count = 0;  // of those that have a fill, and are not frames
  Fill first{};
  bool colors_differ = false;
  bool has_gradient = false;
  bool has_pattern = false;
  bool has_stroked_lines = false;
};

// The totals and the common style of the selection, for the sidebar and the handles. Boundaries
// count only towards the bounds, the layer, the fills and the content.
struct SelectionSummary {
  std::size_t lines = 0;  // a curve counts as one
  std::size_t curves = 0;
  bool has_whole_group = false;
  bool is_one_group = false;  // it is one whole group and nothing else
  FillSummary fills{};
  ContentCounts content{};
  std::size_t dimensions = 0;         // these are among the annotations
  std::optional<Color> text_color{};  // of the first text or annotation
  bool text_colors_differ = false;
  double length = 0;
  Box bounds{};  // around the painted strokes
  Box centre_line_bounds{};
  double min_width = infinity;
  double max_width = 0;
  FullStyle full_style{};  // of the first selected line that has a stroke, or else the first
  // The first and the last selected segments in the path that holds the first selected segment, and
  // the widths at their outer ends.
  Ends<SegmentId> outermost{no_segment, no_segment};
  Ends<double> end_widths{};
  LayerId layer = 0;  // of the first selected segment
  bool layers_differ = false;
  bool is_one_path = true;
  bool has_tapers = false;
  bool has_corners = false;  // some line is joined to another
  bool has_closed_path = false;
  bool colors_differ = false;
  bool caps_differ = false;
  bool joins_differ = false;
  bool dashes_differ = false;
};

class Selection {
 public:
  explicit Selection(const Document& document) : document_(document) {}

  const IdSet& segments() const { return segments_; }
  // The ids are in increasing order. The second list leaves out the boundaries.
  std::span<const SegmentId> ids() const { return segments_.ids(); }
  std::span<const SegmentId> line_ids() const;
  // Returns the lines that the window's controls for the stroke apply to. Those leave the shapes
  // that have no stroke as they are, unless nothing else is selected.
  std::vector<SegmentId> stroke_ids() const;
  // Returns the number of segments. `summary().lines` is the number of lines.
  std::size_t size() const { return segments_.size(); }
  bool empty() const { return segments_.empty(); }
  bool contains(SegmentId id) const { return segments_.contains(id); }
  // It is cached until the selection or the drawing changes.
  const SelectionSummary& summary() const;
  // Returns the texts that are selected, even in part. These are cached too.
  std::span<const PlacedText> texts() const;

  void set(std::vector<SegmentId> ids);
  void add(std::vector<SegmentId> ids);
  void remove(std::vector<SegmentId> ids);
  void set_all();
  void clear() { segments_.set({}); }

 private:
  friend class Workspace;

  void on_document_changed();
  // An edit may give a fill a boundary in place of its outline. If the shape was selected whole,
  // this selects that too, so that the fill still goes wherever the lines go next.
  void add_new_boundaries(std::span<const ObjectId> shapes, SegmentId first_new);
  // Returns the editable ones among these, with the rest of their curves and boundaries.
  std::vector<SegmentId> completed(std::vector<SegmentId> ids) const;
  void drop_stale_caches() const;

  const Document& document_;
  IdSet segments_;
  mutable std::optional<SelectionSummary> summary_;
  mutable std::optional<std::vector<SegmentId>> line_ids_;
  mutable std::optional<std::vector<PlacedText>> texts_;
  mutable std::uint64_t cached_revision_ = 0;
};

}  // namespace linepick
