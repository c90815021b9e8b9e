#include <linepick/edit/builders/line.hpp>

namespace linepick {

CurveSpan Line::span(std::uint32_t index) const {
  if (!curve) return {segment};
  Segment chord = segment;
  chord.a = curve->at(curve->stop(index)) + Point{};
  chord.b = curve->at(curve->stop(index + 1)) + Point{};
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
  Line piece{chords.front(), drawing[chords.front()], chord->curve, detail_of(drawing, id)};
  piece.segment.b = drawing[chords.back()].b;
  piece.segment.joined_b = drawing[chords.back()].joined_b;
  return piece;
}

double length(const Line& piece) {
  double total = 0;
  for (std::uint32_t index = 0; index < piece.segment_count(); ++index)
    total += piece.span(index).length();
  return total;
}

Line with_shape(Line piece, Curve curve, Unit unit) {
  piece.segment.a = curve.from;
  piece.segment.b = curve.to;
  // The same curve stays the very same, so that an edit can tell that nothing has changed.
  const bool is_the_same = piece.curve && curve == static_cast<const Curve&>(*piece.curve) &&
                           piece.curve->sag() == chord_tolerance(curve, unit);
  if (!is_the_same) piece.curve = tessellate(std::move(curve), unit);
  return piece;
}

Line with_ends(Line piece, Point a, Point b, Unit unit) {
  if (piece.curve) return with_shape(piece, with_ends(*piece.curve, a, b), unit);
  piece.segment.a = a;
  piece.segment.b = b;
  return piece;
}

Line transformed(Line piece, const Transform& transform, Unit unit) {
  if (piece.curve) return with_shape(piece, transformed(*piece.curve, transform), unit);
  // Adding nothing turns -0 into 0.
  piece.segment.a = transform(piece.segment.a) + Point{};
  piece.segment.b = transform(piece.segment.b) + Point{};
  return piece;
}

Line reversed(Line piece, Unit unit) {
  std::swap(piece.segment.joined_a, piece.segment.joined_b);
  std::swap(piece.segment.a, piece.segment.b);
  std::swap(piece.stroke.taper.a, piece.stroke.taper.b);
  return piece.curve ? with_shape(piece, part_of(*piece.curve, 1, 0), unit) : piece;
}

Line part_between(Line piece, Place from, Place to, Unit unit) {
  if (piece.stroke.is_tapered() && (from.t != 0 || to.t != 1))
    piece.set_widths({piece.width_at(from.t), piece.width_at(to.t)});
  if (!piece.curve || (from.t == 0 && to.t == 1))
    return with_ends(std::move(piece), from.point, to.point, unit);
  return with_shape(piece, with_ends(part_of(*piece.curve, from.t, to.t), from.point, to.point),
                    unit);
}

}  // namespace linepick
