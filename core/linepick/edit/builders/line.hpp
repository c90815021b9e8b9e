// `Line` is a straight segment or a whole curve, as a value that operations can reshape.
//
// A drawing stores a curve as many chords. An operation extracts it as one `Line`, changes that,
// and gives it to a `PathEdit` or a `ReshapeEdit`, which turns it back into chords. A place on a
// line is given by its parameter t, from 0 at end a to 1 at end b.
#pragma once

#include <vector>

#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {

struct Line {
  SegmentId id = no_segment;  // of its first segment, or `no_segment` if it is not in a drawing yet
  Segment segment;            // the ends, style, layer and joints of the whole line
  SharedCurve curve{};        // null for a straight line
  StrokeDetail stroke{};

  Point at(double t) const { return curve ? curve->at(t) : lerp(segment.a, segment.b, t); }
  bool has_length() const { return curve || segment.a != segment.b; }

  // These describe the segments that a drawing would store for the line. A span is one chord
  // together with the part of the curve that it stands for, or else a whole straight line.
  std::uint32_t segment_count() const { return curve ? curve->chords() : 1; }
  CurveSpan span(std::uint32_t index) const;
  StrokedSpan stroked(std::uint32_t index) const;

  Ends<double> widths() const { return widths_of(segment.style, stroke); }
  void set_widths(Ends<double> widths) { linepick::set_widths(segment.style, stroke, widths); }
  double width_at(double t) const;

  friend bool operator==(const Line&, const Line&) = default;
};

// Returns the straight segment with this id, or the whole curve of which it is a chord.
Line extract_line(const Drawing& drawing, SegmentId id);
double length(const Line& line);
// Fills `spans` with one span for each segment of the line. The spans point into the line's curve.
void list_spans(const Line& line, std::vector<CurveSpan>& spans);

// Each of these returns the line with new geometry, and the same id and style. A curve that has
// become straight is returned as a straight line. `unit` is that of the drawing which will hold the
// line, and decides how finely a curve is tessellated.
Line with_shape(Line line, Curve curve, Unit unit);
Line with_ends(Line line, Point a, Point b, Unit unit);
Line transformed(Line line, const Transform& transform, Unit unit);
Line reversed(Line line, Unit unit);
// Returns the part of the line between two places on it. If the line is tapered, the part has the
// widths that the line had at those places.
Line part_between(Line line, PointOnLine from, PointOnLine to, Unit unit);

}  // namespace linepick
