// Lines as a person counts them: a straight segment, or a whole curve. A curve's chords follow each
// other in one path and have one style, and the line goes by the id of the first.
#pragma once

#include <linepick/model/curves/curve_table.hpp>

namespace linepick {

// Null for a straight line.
inline const Chord* chord_of(const Drawing& drawing, SegmentId id) {
  return drawing.curves() != nullptr ? drawing.curves()->find(id) : nullptr;
}
inline const TessellatedCurve* curve_at(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord != nullptr ? chord->curve.get() : nullptr;
}
inline CurveSpan span_of(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord != nullptr ? chord->curve->span(chord->index, drawing[id]) : CurveSpan{drawing[id]};
}
inline bool starts_line(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord == nullptr || chord->index == 0;
}
// A search of the index must reach this much farther, to find every curve that comes near.
inline double largest_sag(const Drawing& drawing) {
  return drawing.curves() != nullptr ? drawing.curves()->largest_sag() : 0;
}

// The segments of the line that this one is, or is a chord of.
std::span<const SegmentId> segments_of_line(const Drawing& drawing, SegmentId id);
inline SegmentId first_segment_of_line(const Drawing& drawing, SegmentId id) {
  return starts_line(drawing, id) ? id : segments_of_line(drawing, id).front();
}
// A curve that is a closed path by itself, such as a circle. It has no ends.
bool is_a_loop(const Drawing& drawing, SegmentId id);
// Whether a line ends there, where a curve's other chords only go on.
bool is_end_of_line(const Drawing& drawing, SegmentId id, End end);

// The chords that these lack, to be whole lines.
std::vector<SegmentId> rest_of_lines(const Drawing& drawing, std::span<const SegmentId> ids);
std::vector<SegmentId> whole_lines(const Drawing& drawing, std::vector<SegmentId> ids);

std::size_t count_lines(const Drawing& drawing);
std::size_t count_lines(const Drawing& drawing, LayerId layer);
// Of the true lines.
double length_of(const Drawing& drawing, std::span<const SegmentId> ids);
// Of all the line's segments, the one whose span is nearest.
SegmentId nearest_of_line(const Drawing& drawing, SegmentId id, Point point);
inline double distance_to_line(const Drawing& drawing, SegmentId id, Point point) {
  return span_of(drawing, nearest_of_line(drawing, id, point)).nearest(point).distance;
}
void include_centre_line(Box& box, const Drawing& drawing, SegmentId id);
Box centre_lines_of(const Drawing& drawing, std::span<const SegmentId> ids);

// Of visible centre lines. With no page, nothing is off it.
bool runs_off_the_page(const Drawing& drawing);
// What counts as on the page: all of it, and a hair for rounding.
Box page_with_margin(const Page& page);
// Around the visible centre lines: what a ruler would give for a part.
Box visible_extent(const Drawing& drawing);

}  // namespace linepick
