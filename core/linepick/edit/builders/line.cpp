#include <linepick/edit/builders/line.hpp>

namespace linepick {

CurveSpan Line::span(std::uint32_t index) const {
  if (!curve) return {segment};
  Segment chord = segment;
  // Adding zero turns -0 into 0.
  chord.a = curve->at(curve->vertex_t(index)) + Point{};
  chord.b = curve->at(curve->vertex_t(index + 1)) + Point{};
  chord.joined_a = segment.joined_a || index > 0;
  chord.joined_b = segment.joined_b || index + 1 < curve->chords();
  return curve->span(index, chord);
}

StrokedSpan Line::stroked(std::uint32_t index) const {
  return linepick::stroked(span(index).chord, stroke, curve.get(), index);
}

double Line::width_at(double t) const {
  return std::lerp(widths().a, widths().b, curve && stroke.is_tapered() ? curve->share_at(t) : t);
}

Line extract_line(const Drawing& drawing, SegmentId id) {
  const Chord* const chord = chord_of(drawing, id);
  if (chord == nullptr) return {id, drawing[id], nullptr, detail_of(drawing, id)};
  const auto chords = segments_of_line(drawing, id);
  Line line{chords.front(), drawing[chords.front()], chord->curve, detail_of(drawing, id)};
  line.segment.b = drawing[chords.back()].b;
  line.segment.joined_b = drawing[chords.back()].joined_b;
  return line;
}

double length(const Line& line) {
  double total = 0;
  for (std::uint32_t index = 0; index < line.segment_count(); ++index)
    total += line.span(index).length();
  return total;
}

void list_spans(const Line& line, std::vector<CurveSpan>& spans) {
  spans.clear();
  for (std::uint32_t index = 0; index < line.segment_count(); ++index)
    spans.push_back(line.span(index));
}

Line with_shape(Line line, Curve curve, Unit unit) {
  line.segment.a = curve.from;
  line.segment.b = curve.to;
  // An unchanged curve keeps its pointer, which is how an edit tells that nothing has changed.
  const bool is_the_same = line.curve && curve == static_cast<const Curve&>(*line.curve) &&
                           line.curve->sag() == chord_tolerance(curve, unit);
  if (!is_the_same) line.curve = tessellate(std::move(curve), unit);
  return line;
}

Line with_ends(Line line, Point a, Point b, Unit unit) {
  if (line.curve) return with_shape(line, with_ends(*line.curve, a, b), unit);
  line.segment.a = a;
  line.segment.b = b;
  return line;
}

Line transformed(Line line, const Transform& transform, Unit unit) {
  if (line.curve) return with_shape(line, transformed(*line.curve, transform), unit);
  // Adding zero turns -0 into 0, so that no file gets a "-0".
  line.segment.a = transform(line.segment.a) + Point{};
  line.segment.b = transform(line.segment.b) + Point{};
  return line;
}

Line reversed(Line line, Unit unit) {
  std::swap(line.segment.joined_a, line.segment.joined_b);
  std::swap(line.segment.a, line.segment.b);
  std::swap(line.stroke.taper.a, line.stroke.taper.b);
  return line.curve ? with_shape(line, part_of(*line.curve, 1, 0), unit) : line;
}

Line part_between(Line line, PointOnLine from, PointOnLine to, Unit unit) {
  if (line.stroke.is_tapered() && (from.t != 0 || to.t != 1))
    line.set_widths({line.width_at(from.t), line.width_at(to.t)});
  if (!line.curve || (from.t == 0 && to.t == 1))
    return with_ends(std::move(line), from.point, to.point, unit);
  return with_shape(line, part_between(*line.curve, from, to), unit);
}

}  // namespace linepick
