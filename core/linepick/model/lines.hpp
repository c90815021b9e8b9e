// Questions about lines, where a line is a straight segment or a whole curve.
//
// A curve is stored as its chords. They are consecutive in one path and have one style, and the
// line is identified by the id of its first chord.
#pragma once

#include <linepick/model/curves/curve_table.hpp>

namespace linepick {

// These two return null if the segment is a straight line.
inline const Chord* chord_of(const Drawing& drawing, SegmentId id) {
  return drawing.curves() != nullptr ? drawing.curves()->find(id) : nullptr;
}
inline const TessellatedCurve* curve_at(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord != nullptr ? chord->curve.get() : nullptr;
}
// Returns the exact geometry behind a segment: the part of the curve that a chord approximates, or
// the straight segment itself.
inline CurveSpan span_of(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord != nullptr ? chord->curve->span(chord->index, drawing[id]) : CurveSpan{drawing[id]};
}
// Whether the segment is a straight line or the first chord of a curve.
inline bool starts_line(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  return chord == nullptr || chord->index == 0;
}
// Returns how far any curve may deviate from its chords. The spatial index holds only chords, so a
// search must reach this much farther to find every curve that comes near.
inline double largest_sag(const Drawing& drawing) {
  return drawing.curves() != nullptr ? drawing.curves()->largest_sag() : 0;
}

// Returns all chords of the segment's curve, or just the segment if it is a straight line.
std::span<const SegmentId> segments_of_line(const Drawing& drawing, SegmentId id);
inline SegmentId first_segment_of_line(const Drawing& drawing, SegmentId id) {
  return starts_line(drawing, id) ? id : segments_of_line(drawing, id).front();
}
// Whether the segment belongs to a curve that is a closed path by itself, such as a circle.
bool is_a_loop(const Drawing& drawing, SegmentId id);
// Whether this end of the segment is an end of its line. A loop has no ends.
bool is_end_of_line(const Drawing& drawing, SegmentId id, End end);

// Returns the chords that are not among `ids` but belong to a curve that has a chord there.
std::vector<SegmentId> missing_chords(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns `ids` with those missing chords appended.
std::vector<SegmentId> whole_lines(const Drawing& drawing, std::vector<SegmentId> ids);

std::size_t count_lines(const Drawing& drawing);
std::size_t count_lines(const Drawing& drawing, LayerId layer);
// Returns the total length of the segments, measuring chords along their curves.
double length_of(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns the segment of this line whose exact geometry is nearest to the point.
SegmentId nearest_of_line(const Drawing& drawing, SegmentId id, Point point);
inline double distance_to_line(const Drawing& drawing, SegmentId id, Point point) {
  return span_of(drawing, nearest_of_line(drawing, id, point)).nearest(point).distance;
}
// Grows the box to hold the segment's exact geometry, ignoring its stroke width.
void include_centre_line(Box& box, const Drawing& drawing, SegmentId id);
// Returns the bounding box of the segments' exact geometry, ignoring stroke widths.
Box bounds_of_centre_lines(const Drawing& drawing, std::span<const SegmentId> ids);

// Whether a visible segment has an end off the page. It is false for a drawing with no page.
bool runs_off_the_page(const Drawing& drawing);
// Whether there is a page and the box covers it, to within a 500th of its diagonal, since sizes are
// often rounded to whole px.
bool covers_the_page(const Box& box, const std::optional<Page>& page);
// Returns the page's box, grown very slightly so that rounding does not put a line off it.
Box page_with_margin(const Page& page);
// Returns the bounding box of the visible centre lines, which is the size of the piece that a
// cutter would make from them.
Box visible_extent(const Drawing& drawing);

}  // namespace linepick
