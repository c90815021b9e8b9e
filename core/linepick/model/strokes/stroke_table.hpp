// The side table that holds the `StrokeDetail` of each of a drawing's segments. A drawing that has
// only ever had default details has no table.
#pragma once

#include <array>
#include <optional>

#include <linepick/model/drawing.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/side_table.hpp>

namespace linepick {

inline const StrokeDetail default_stroke;

using detail::StrokeTable;

class detail::StrokeTable {
 public:
  const StrokeDetail& operator[](SegmentId id) const {
    const auto* const page = pages_.find(id);
    return page != nullptr ? (*page)[id % side_table_page_size] : default_stroke;
  }
  void set(SegmentId id, const StrokeDetail& detail) {
    pages_.writable(id)[id % side_table_page_size] = detail;
  }

  // Returns the table as an edit that has not been applied yet will leave it, or nothing if it will
  // not change.
  static std::optional<SideTableUpdate<StrokeTable, StrokeChange>> after_edit(
      const Edit& edit, const Drawing& drawing);

 private:
  SideTablePages<std::array<StrokeDetail, side_table_page_size>> pages_;
};

// All the chords of a curve have the same detail.
inline const StrokeDetail& detail_of(const Drawing& drawing, SegmentId id) {
  return drawing.strokes() != nullptr ? (*drawing.strokes())[id] : default_stroke;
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
