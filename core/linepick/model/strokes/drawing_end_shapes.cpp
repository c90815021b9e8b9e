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
  if (ahead > aside) return at_45_degrees;  // the turn is less than 45 degrees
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
  const std::size_t after_last = first + chord.curve->chords();
  const Segment& start = segments[order_.at(first)];
  if (!start.joined_a) return !segments[order_.at(after_last - 1)].joined_b;
  const Arc* const arc = chord.curve->arc();
  if (arc == nullptr || !arc->is_whole()) return false;
  // Its ends must be joined to each other, so the path must start and end with it.
  return starts_path(start, order_.at(first)) &&
         (after_last == order_.ids().size() || segments[order_.at(after_last)].path != start.path);
}

// Uses the quick bound if it applies at both ends, and otherwise measures the exact end shapes.
double DrawingEndShapes::reach_of_mitred(const SegmentView& segments, SegmentId id) const {
  const Segment& segment = segments[id];
  const Chord* const chord = chord_of(id);
  const auto mitre_at = [&](End end) {
    const bool is_inside_a_curve =
        chord != nullptr && chord->index != (end == End::a ? 0 : chord->curve->chords() - 1);
    if (is_inside_a_curve || !segment.joined(end)) return 0.0;
    const Segment* const next = untapered_neighbour(segments, id, end);
    return next != nullptr ? mitre_bound(segment, *next) : infinity;
  };
  if (const double mitre = std::max(mitre_at(End::a), mitre_at(End::b)); mitre < infinity)
    return std::max(mitre * segment.style.width / 2, ink_reach(segment));
  const auto end_shapes = end_shapes_of(segments, id);
  return end_shapes ? reach_of(segment, *end_shapes) : ink_reach(segment);
}

// The result is indexed by id, with 0 for a segment that has no mitre. It is empty if none has one.
std::vector<float> DrawingEndShapes::reaches_of_mitres(const SegmentView& segments) const {
  std::vector<float> reaches;
  const std::span<const SegmentId> ids = order_.ids();
  // The common case is a run of straight, untapered lines. There each joint's bound is computed
  // once, as one segment's `mitre_at_b`, and carried over to be the next one's `mitre_at_a`.
  // Infinity means that `reach_of_mitred` is needed.
  double mitre_at_b = infinity;
  for (std::size_t position = 0; position < ids.size(); ++position) {
    const SegmentId id = ids[position];
    const Segment& segment = segments[id];
    const double mitre_at_a = std::exchange(mitre_at_b, infinity);
    if (!may_be_mitred(segments, segment)) continue;
    const Chord* const chord = chord_of(id);
    if (chord != nullptr && chord->index == 0 && has_no_corner(segments, id, *chord)) {
      position += chord->curve->chords() - 1;
      continue;
    }
    const SegmentId next = ids[std::min(position + 1, ids.size() - 1)];
    if (next != id && segments[next].path == segment.path && is_straight_and_untapered(id) &&
        is_straight_and_untapered(next))
      mitre_at_b = mitre_bound(segment, segments[next]);

    const double mitre = std::max(mitre_at_a, mitre_at_b);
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
    // A path that has no length at all is drawn as one dot, by its first segment.
    const bool shows =
        starts_path(segments[id], id) && next_with_length(segments, id, End::b) == no_segment;
    return end_shapes_of_dot(line, shows);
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
  const bool are_all_given = ids.size() == drawing.size() && std::ranges::all_of(ids, exists);
  if (are_all_given) return others;
  std::vector<bool> is_seen;  // by id: given or collected. It is empty until it is first needed.
  for (const SegmentId id : ids) {
    const bool is_in_a_path = drawing.contains(id) && drawing[id].path != 0;
    if (!is_in_a_path) continue;
    const bool has_plain_neighbours =
        is_all_round(drawing[id].style) && drawing.strokes() == nullptr;
    if (has_plain_neighbours) continue;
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
