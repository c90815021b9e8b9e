#include <linepick/model/inking.hpp>

#include <linepick/model/paths.hpp>

namespace linepick::detail {

Stroked stroked(const Segment& segment, const StrokeDetail& detail, const TracedCurve* curve,
                std::uint32_t index) {
  Stroked line{curve != nullptr ? curve->span(index, segment) : Span{segment},
               widths_of(segment.style, detail), miter_limit_of(segment.style, detail),
               detail.dashes != nullptr};
  if (curve != nullptr && detail.is_tapered())
    line.widths = curve->widths_of_chord(line.widths, index);
  return line;
}

Stroked Inking::stroked(const SegmentView& segments, SegmentId id) const {
  const Chord* const chord = chord_of(id);
  if (chord == nullptr) return detail::stroked(segments[id], detail_of(id), nullptr, 0);
  Stroked line = detail::stroked(segments[id], detail_of(id), chord->curve.get(), chord->index);
  // With no corner for its join to shape, it may be plain.
  Style& style = line.span.chord.style;
  if (style.cap == Cap::round && style.join != Join::round) {
    const std::size_t first = order_.position_of(id) - chord->index;
    if (!segments[order_.at(first)].joined_a &&
        !segments[order_.at(first + chord->curve->chords() - 1)].joined_b)
      style.join = Join::round;
  }
  return line;
}

bool Inking::turns_little(const SegmentView& segments, SegmentId id) const {
  const Segment& segment = segments[id];
  // Building the index asks this of every segment, and most are amid plain neighbours.
  if (has_curves && curves_->is_an_inner_chord(id)) return true;
  const std::size_t position = order_.position_of(id);
  if (!has_curves && !has_details && position > 0 && position + 1 < order_.ids().size()) {
    const Segment& before = segments[order_.at(position - 1)];
    const Segment& after = segments[order_.at(position + 1)];
    const Point along = segment.b - segment.a;
    if (before.path == segment.path && after.path == segment.path &&
        std::min(dot(segment.a - before.a, along), dot(after.b - segment.b, along)) > 0)
      return true;
  }
  const Chord* const chord = chord_of(id);
  const auto does_at = [&](End end) {
    if (chord != nullptr && chord->index != (end == End::a ? 0 : chord->curve->chords() - 1))
      return true;
    const Segment* const next = even_neighbour(segments, id, end);
    return next != nullptr ? dot(next->b - next->a, segment.b - segment.a) >= 0
                           : !segment.joined(end);
  };
  return does_at(End::a) && does_at(End::b);
}

// A round joint that is a segment of its own, and stands out from the lines on either side.
bool Inking::is_a_bead(const SegmentView& segments, SegmentId id) const {
  const Style& style = segments[id].style;
  return style.join == Join::round && std::ranges::all_of(both_ends, [&](End end) {
           const SegmentId next = order_.neighbour(segments, id, end);
           return next == no_segment || segments[next].style.color != style.color ||
                  segments[next].style.width < style.width;
         });
}

std::optional<Profile> Inking::of(const SegmentView& segments, SegmentId id) const {
  const Stroked line = stroked(segments, id);
  if (line.is_plain()) return std::nullopt;
  if (!line.has_length()) {
    if (is_a_bead(segments, id)) return std::nullopt;
    return profile_of_dot(line, starts_path(segments[id], id) &&
                                    next_with_length(segments, id, End::b) == no_segment);
  }
  const auto onward = [&](End end) -> std::optional<Onward> {
    const SegmentId next = next_with_length(segments, id, end);
    if (next == no_segment) return std::nullopt;
    return stroked(segments, next).as_onward(opposite(end), next);
  };
  return profile_between(line, {onward(End::a), onward(End::b)});
}

std::vector<SegmentId> shaped_by(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> others;
  const auto is_there = [&](SegmentId id) { return drawing.contains(id); };
  if (ids.size() == drawing.size() && std::ranges::all_of(ids, is_there)) return others;
  std::vector<bool> is_known;
  for (const SegmentId id : ids) {
    if (!drawing.contains(id) || drawing[id].path == 0) continue;
    if (is_all_round(drawing[id].style) && drawing.strokes() == nullptr) continue;
    if (is_known.empty()) {
      is_known.resize(drawing.id_limit());
      for (const SegmentId given : ids) {
        if (given < is_known.size()) is_known[given] = true;
      }
    }
    for (const End end : both_ends) {
      // One with no length may be the dot that stands for its path, so it counts too.
      drawing.inking().next_with_length(drawing.view(), id, end, [&](SegmentId next) {
        if (is_known[next]) return true;
        is_known[next] = true;
        others.push_back(next);
        return false;
      });
    }
  }
  std::ranges::sort(others);
  return others;
}

}  // namespace linepick::detail
