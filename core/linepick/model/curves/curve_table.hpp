// A curve is stored as a run of straight segments, its chords. This table, which is kept beside the
// segments, says which of them are chords, and of which curves. A drawing with no curves has no
// table.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/side_table.hpp>

namespace linepick {

using detail::CurveTable;

class detail::CurveTable {
 public:
  // Returns null if the segment is a straight line.
  const Chord* find(SegmentId id) const {
    const ChordPage* const page = pages_.find(id);
    if (page == nullptr) return nullptr;
    const Chord& chord = page->chords[id % side_table_page_size];
    return chord.curve ? &chord : nullptr;
  }

  std::size_t curve_count() const { return curve_count_; }
  // Returns how many of the layer's segments are chords other than the first of their curve.
  // Subtracting that from its count of segments gives its count of lines.
  std::size_t later_chord_count(LayerId layer) const {
    return layer < later_chord_counts_.size() ? later_chord_counts_[layer] : 0;
  }
  // A curve's sag is how far it may deviate from its chords, and no curve's is more than this. It
  // may be an overestimate.
  double largest_sag() const { return largest_sag_; }
  // Calls `visit(first_chord, centre)` for each arc, or spline that follows an arc, whose centre is
  // in the box.
  void search_centres(const Box& box, const std::function<void(SegmentId, Point)>& visit) const;

  // Makes the segment this chord, or a straight line if the chord has no curve. The segment's new
  // and old layers are needed to keep the counts by layer.
  void set(SegmentId id, const Chord& chord, LayerId layer, LayerId old_layer);

  // Returns the table as an edit that has not been applied yet will leave it, or nothing if it will
  // not change. The new table is null if no curve is left.
  static std::optional<SideTableUpdate<CurveTable, ChordChange>> after_edit(const Edit& edit,
                                                                            const Drawing& drawing);

 private:
  struct ChordPage {
    std::array<Chord, side_table_page_size> chords;
    std::vector<std::pair<SegmentId, Point>> centres;  // of the arcs that start on this page
  };

  void recompute_largest_sag();

  SideTablePages<ChordPage> pages_;
  std::vector<std::size_t> later_chord_counts_;  // by layer
  std::size_t curve_count_ = 0;
  double largest_sag_ = 0;
};

}  // namespace linepick
