// The side table that holds the `StrokeDetail` of each of a drawing's segments. A drawing that has
// only ever had default details has no table.
#pragma once

#include <array>
#include <optional>

#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

inline const StrokeDetail usual_stroke;

using detail::StrokeTable;

class detail::StrokeTable {
 public:
  const StrokeDetail& operator[](SegmentId id) const {
    const bool has_page = id / page_size < pages_.size() && pages_[id / page_size];
    return has_page ? (*pages_[id / page_size])[id % page_size] : usual_stroke;
  }
  void set(SegmentId id, const StrokeDetail& detail);

  // The table as an edit will leave it, and the old details for the edit's undo.
  struct Change {
    std::shared_ptr<const StrokeTable> table;
    std::vector<StrokeChange> replaced;
  };
  // Returns nothing if the edit does not change the table. It must not have been applied yet.
  static std::optional<Change> change_by(const Edit& edit, const Drawing& drawing);

 private:
  static constexpr std::size_t page_size = 1024;
  using Page = std::array<StrokeDetail, page_size>;

  std::vector<std::shared_ptr<Page>> pages_;  // null where all have always been usual
};

// All the chords of a curve have the same detail.
inline const StrokeDetail& detail_of(const Drawing& drawing, SegmentId id) {
  return drawing.strokes() != nullptr ? (*drawing.strokes())[id] : usual_stroke;
}
inline FullStyle full_style_of(const Drawing& drawing, SegmentId id) {
  return {drawing[id].style, detail_of(drawing, id)};
}
inline bool any_is_tapered(const Drawing& drawing, std::span<const SegmentId> ids) {
  return drawing.strokes() != nullptr && std::ranges::any_of(ids, [&](SegmentId id) {
           return detail_of(drawing, id).is_tapered();
         });
}
// Returns the widths at the ends of the segment's whole line, and not those of one chord.
inline Ends<double> widths_of(const Drawing& drawing, SegmentId id) {
  return widths_of(drawing[id].style, detail_of(drawing, id));
}

}  // namespace linepick
