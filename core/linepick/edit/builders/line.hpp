// A line on its way into an edit: straight, or a whole curve.
#pragma once

#include <vector>

#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {

struct Line {
  SegmentId id = no_segment;  // for a line that is new
  Segment segment;            // of a curve: from one end to the other
  SharedCurve curve{};
  StrokeDetail stroke{};

  Point at(double t) const { return curve ? curve->at(t) : lerp(segment.a, segment.b, t); }
  bool has_length() const { return curve || segment.a != segment.b; }

  std::uint32_t segment_count() const { return curve ? curve->chords() : 1; }
  // One of the segments that it comes to in a drawing.
  CurveSpan span(std::uint32_t index) const;
  StrokedSpan stroked(std::uint32_t index) const;

  Ends<double> widths() const { return widths_of(segment.style, stroke); }
  void set_widths(Ends<double> widths) { linepick::set_widths(segment.style, stroke, widths); }
  double width_at(double t) const;

  friend bool operator==(const Line&, const Line&) = default;
};

// The line that this segment is, or is a chord of.
Line extract_line(const Drawing& drawing, SegmentId id);
double length(const Line& piece);

// Each of these gives the same line in another shape. A curve may turn out straight. `unit` is that
// of the drawing which the line is for.
Line with_shape(Line piece, Curve curve, Unit unit);
Line with_ends(Line piece, Point a, Point b, Unit unit);
Line transformed(Line piece, const Transform& transform, Unit unit);
Line reversed(Line piece, Unit unit);

Line part_between(Line piece, Place from, Place to, Unit unit);

}  // namespace linepick
