#include <linepick/model/strokes/drawing_end_shapes.hpp>

#include <utility>

#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Returns a quick upper bound on the length of the mitre between two segments, in half widths. The
// exact length is the secant of half the turn. A turn of over 90 degrees gives infinity.
inline double mitre_bound(const Segment& one, const Segment& other) {
  constexpr double at_45_degrees = 1.083;  // the secant of 22.5 degrees, rounded up
  const Point along = one.b - one.a;
  const Point along_next = other.b - other.a;
  const double ahead = dot(along, along_next);
  const double aside = std::abs(cross(along, along_next));
  if (ahead > aside) return at_45_degrees;
  return ahead >= 0 && aside > 0 ? std::numbers::sqrt2 : infinity;
}

}  // namespace

StrokedSpan stroked(const Segment& segment, const StrokeDetail& detail,
                    const TessellatedCurve* curve, std::uint32_t index) {
  StrokedSpan line{curve != nullptr ? curve->span(index, segment) : CurveSpan{segment},
                   widths_of(segment.style, detail), miter_limit_of(segment.style, detail),
                   detail.dashes != nullptr};
  if (curve != nullptr && detail.is_tapered())
    line.widths = curve->widths_of_chord(line.widths, index);
  return line;
}

StrokedSpan DrawingEndShapes::stroked(const SegmentView& segments, SegmentId id) const {
  const Chord* const chord = chord_of(id);
  if (chord == nullptr) return linepick::stroked(segments[id], detail_of(id), nullptr, 0);
  StrokedSpan line =
      linepick::stroked(segments[id], detail_of(id), chord->curve.get(), chord->index);
  // A join has no effect on a curve with no corner. Treating it as round lets the chord take the
  // fast path for plain segments.
  Style& style = line.span.chord.style;
  if (style.cap == Cap::round && !line.is_plain() && has_no_corner(segments, id, *chord))
    style.join = Join::round;
  return line;
}

// Whether the chord's curve is a path by itself, and is either open or a whole ellipse.
bool DrawingEndShapes::has_no_corner(const SegmentView& segments, SegmentId id,
                                     const Chord& chord) const {
  const std::size_t first = order_.position_of(id) - chord.index;
  const std::size_t next = first + chord.curve->chords();
  const Segment& start = segments[order_.at(first)];
  if (!start.joined_a) return !segments[order_.at(next - 1)].joined_b;
  const Arc* const arc = chord.curve->arc();
  return arc != nullptr && arc->is_whole() && starts_path(start, order_.at(first)) &&
         (next == order_.ids().size() || segments[order_.at(next)].path != start.path);
}

// Uses the quick bound if it applies at both ends, and otherwise measures the exact end shapes.
double DrawingEndShapes::reach_of_mitred(const SegmentView& segments, SegmentId id) const {
  const Segment& segment = segments[id];
  const Chord* const chord = chord_of(id);
  const auto mitre_at = [&](End end) {
    const bool is_inner =
        chord != nullptr && chord->index != (end == End::a ? 0 : chord->curve->chords() - 1);
    if (is_inner || !segment.joined(end)) return 0.0;
    const Segment* const next = even_neighbour(segments, id, end);
    return next != nullptr ? mitre_bound(segment, *next) : infinity;
  };
  if (const double mitre = std::max(mitre_at(End::a), mitre_at(End::b)); mitre < infinity)
    return std::max(mitre * segment.style.width / 2, ink_reach(segment));
  const auto end_shapes = end_shapes_of(segments, id);
  return end_shapes ? reach_of(segment, *end_shapes) : ink_reach(segment);
}

std::vector<float> DrawingEndShapes::reaches_of_mitres(const SegmentView& segments) const {
  std::vector<float> reaches;
  const std::span<const SegmentId> ids = order_.ids();
  // The common case is a run of straight, untapered lines. There each joint's bound is computed
  // once and carried over to the next segment. Infinity means that the general method is needed.
  double mitre_before = infinity;
  for (std::size_t position = 0; position < ids.size(); ++position) {
    const SegmentId id = ids[position];
    const Segment& segment = segments[id];
    const double at_a = std::exchange(mitre_before, infinity);
    if (!may_be_mitred(segments, segment)) continue;
    const Chord* const chord = chord_of(id);
    if (chord != nullptr && chord->index == 0 && has_no_corner(segments, id, *chord)) {
      position += chord->curve->chords() - 1;
      continue;
    }
    const SegmentId next = ids[std::min(position + 1, ids.size() - 1)];
    if (next != id && segments[next].path == segment.path && is_straight_and_even(id) &&
        is_straight_and_even(next))
      mitre_before = mitre_bound(segment, segments[next]);

    const double mitre = std::max(at_a, mitre_before);
    if (reaches.empty()) reaches.resize(segments.size());
    reaches[id] = static_cast<float>(mitre < infinity ? mitre * segment.style.width / 2
                                                      : reach_of_mitred(segments, id));
  }
  return reaches;
}

// Whether a zero-length segment shows as a disc: it has a round join, and neither neighbour covers
// it in the same colour.
bool DrawingEndShapes::shows_as_disc(const SegmentView& segments, SegmentId id) const {
  const Style& style = segments[id].style;
  return style.join == Join::round && std::ranges::all_of(both_ends, [&](End end) {
           const SegmentId next = order_.neighbour(segments, id, end);
           return next == no_segment || segments[next].style.color != style.color ||
                  segments[next].style.width < style.width;
         });
}

std::optional<EndShapes> DrawingEndShapes::of(const SegmentView& segments, SegmentId id) const {
  const StrokedSpan line = stroked(segments, id);
  if (line.is_plain()) return std::nullopt;
  if (!line.has_length()) {
    if (shows_as_disc(segments, id)) return std::nullopt;
    return end_shapes_of_dot(line, starts_path(segments[id], id) &&
                                       next_with_length(segments, id, End::b) == no_segment);
  }
  const auto line_beyond = [&](End end) -> std::optional<NextLine> {
    const SegmentId next = next_with_length(segments, id, end);
    if (next == no_segment) return std::nullopt;
    return stroked(segments, next).as_next_line(opposite(end), next);
  };
  return end_shapes_between(line, {line_beyond(End::a), line_beyond(End::b)});
}

std::vector<SegmentId> neighbours_affected_by(const Drawing& drawing,
                                              std::span<const SegmentId> ids) {
  std::vector<SegmentId> others;
  const auto exists = [&](SegmentId id) { return drawing.contains(id); };
  if (ids.size() == drawing.size() && std::ranges::all_of(ids, exists)) return others;
  std::vector<bool> is_seen;
  for (const SegmentId id : ids) {
    if (!drawing.contains(id) || drawing[id].path == 0) continue;
    if (is_all_round(drawing[id].style) && drawing.strokes() == nullptr) continue;
    if (is_seen.empty()) {
      is_seen.resize(drawing.id_limit());
      for (const SegmentId given : ids) {
        if (given < is_seen.size()) is_seen[given] = true;
      }
    }
    for (const End end : both_ends) {
      // Zero-length segments on the way are collected too, because one may be drawn as a dot.
      drawing.end_shapes().next_with_length(drawing.view(), id, end, [&](SegmentId next) {
        if (is_seen[next]) return true;
        is_seen[next] = true;
        others.push_back(next);
        return false;
      });
    }
  }
  std::ranges::sort(others);
  return others;
}

}  // namespace linepick
