// Which of a drawing's segments are chords of curves. It lies beside the segments, and a drawing
// with no curves has none. Copies share their pages.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

using detail::CurveTable;

class detail::CurveTable {
 public:
  // Null for a straight line.
  const Chord* find(SegmentId id) const {
    if (id / page_size >= pages_.size() || !pages_[id / page_size]) return nullptr;
    const Chord& chord = pages_[id / page_size]->chords[id % page_size];
    return chord.curve ? &chord : nullptr;
  }

  std::size_t curve_count() const { return curve_count_; }
  // Those that are not the first of their curve.
  std::size_t later_chords(LayerId layer) const {
    return layer < later_chords_.size() ? later_chords_[layer] : 0;
  }
  // No curve strays farther than this from its chords.
  double largest_sag() const { return largest_sag_; }
  // Gives the first chord of each arc, or round spline, whose centre is in the box.
  void search_centres(const Box& box, const std::function<void(SegmentId, Point)>& visit) const;

  // The chord is on `layer`, and what it replaces was on `old_layer`.
  void set(SegmentId id, const Chord& chord, LayerId layer, LayerId old_layer);

  // The table as an edit will leave it, with the chords for the edit's undo. Absent if the edit has
  // nothing to do with curves.
  struct Change {
    std::shared_ptr<const CurveTable> table;  // null if no curve is left
    std::vector<ChordChange> replaced;
  };
  static std::optional<Change> change_by(const Edit& edit, const Drawing& drawing);

 private:
  static constexpr std::size_t page_size = 1024;
  struct Page {
    std::array<Chord, page_size> chords;
    std::vector<std::pair<SegmentId, Point>> centres;
  };

  Page& writable(SegmentId id);
  void measure_sag();

  std::vector<std::shared_ptr<Page>> pages_;  // null where there never was a curve
  std::vector<std::size_t> later_chords_;     // by layer
  std::size_t curve_count_ = 0;
  double largest_sag_ = 0;
};

}  // namespace linepick
