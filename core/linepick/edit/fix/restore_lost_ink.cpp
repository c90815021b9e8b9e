// Finds the parts of original lines that the Fix command (fix.hpp) has left uncovered, and adds
// them back. This keeps Fix's promise that no ink, meaning no part of a drawn line, is lost,
// however the other repairs have combined.
//
// A point is *covered* if a line of the same layer and colour, at least as wide, passes within a
// given reach of it. Most lines pass a quick test against the line that now has their id. For each
// of the rest, a search of the index gives the interval that every nearby line covers, and the lost
// parts are what lies between those intervals.
#include <algorithm>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace {

// Subdivides a span into chords whose error, or sag, is negligible beside `reach`: a 400th of it,
// unless that would take more than 32 chords. The error falls with the square of their number.
class FineChords {
 public:
  FineChords(const CurveSpan& span, double reach)
      : span_(span),
        count_(span.is_curved() ? std::ceil(std::sqrt(std::min(400 * span.sag / reach, 1024.0)))
                                : 1) {}

  double count() const { return count_; }
  double sag() const { return span_.sag / (count_ * count_); }
  Segment at(double index) const {
    return {span_.at(index / count_), span_.at((index + 1) / count_)};
  }

 private:
  const CurveSpan& span_;
  double count_;
};

// Returns true if a quick test shows that all of `line` is within reach of `other`. Otherwise it
// appends to `covered` the parts of `line` that are within reach, as ranges of its parameter u, and
// returns false.
bool add_covered_parts(const CurveSpan& line, const CurveSpan& other, double reach,
                       std::vector<Interval>& covered) {
  if (is_all_within(line.chord, other.chord, reach - line.sag - other.sag)) return true;
  if (!part_within(line.chord, other.chord, reach + line.sag + other.sag)) return false;
  const FineChords chords(line, reach);
  const FineChords other_chords(other, reach);
  std::vector<Segment> covers;
  covers.reserve(static_cast<std::size_t>(other_chords.count()));
  for (double j = 0; j < other_chords.count(); ++j) covers.push_back(other_chords.at(j));
  for (double i = 0; i < chords.count(); ++i) {
    const Segment chord = chords.at(i);
    for (const Segment& near : covers) {
      if (const auto part = part_within(chord, near, reach + chords.sag() + other_chords.sag()))
        covered.push_back({(i + part->from) / chords.count(), (i + part->to) / chords.count()});
    }
  }
  return false;
}

// Whether the straight line has only been split: its path now runs between the line's two old ends
// through a few straight lines, which all stay within reach of it.
bool is_only_split(const Segment& line, SegmentId id, const Drawing& now, double reach) {
  if (!now.contains(id) || distance(now[id].a, line.a) > reach) return false;
  constexpr int most_parts = 8;
  for (int part = 0; part < most_parts && id != no_segment;
       ++part, id = neighbour(now, id, End::b)) {
    if (curve_at(now, id) != nullptr || !can_cover(now, now[id], line) ||
        distance_to_segment(line, now[id].b) > reach)
      return false;
    if (distance(now[id].b, line.b) <= reach) return true;
  }
  return false;
}

// Whether the line has at most been reversed, split or moved a little. This needs no search, and
// false means only that a search must decide.
bool is_still_there(const Line& line, const Drawing& now, double reach) {
  if (!now.contains(line.id) || rounded_width(now[line.id]) < rounded_width(line.segment))
    return false;
  const TessellatedCurve* const curve = curve_at(now, line.id);
  if (curve == line.curve.get())
    return curve != nullptr || is_all_within(line.segment, now[line.id], reach) ||
           is_only_split(line.segment, line.id, now, reach);
  if (curve == nullptr || !line.curve) return false;
  return std::ranges::any_of(std::array{false, true}, [&](bool backwards) {
    for (std::uint32_t vertex = 0; vertex <= line.curve->chords(); ++vertex) {
      const double t = line.curve->vertex_t(vertex);
      if (distance(line.at(t), curve->at(backwards ? 1 - t : t)) > reach / 2) return false;
    }
    return true;
  });
}

// Returns the uncovered parts of a whole line, as ranges of its t.
std::vector<Interval> lost_parts(const Line& line, const Document& now, double reach) {
  std::vector<Interval> lost;
  for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
    const CurveSpan span = line.span(index);
    if (length(span.chord) == 0) continue;
    for (const auto [from, to] : uncovered_parts(span, now.drawing(), now.index(), reach)) {
      if (lost.empty() || lost.back().to < span.t_at(from)) lost.push_back({span.t_at(from)});
      lost.back().to = span.t_at(to);
    }
  }
  return lost;
}

}  // namespace

std::vector<Interval> uncovered_parts(const CurveSpan& span, const Drawing& drawing,
                                      const SpatialIndex& index, double reach) {
  const Segment& chord = span.chord;
  std::vector<Interval> covered;
  const auto covers_less_than_all = [&](SegmentId id) {
    return !can_cover(drawing, drawing[id], chord) ||
           !add_covered_parts(span, span_of(drawing, id), reach, covered);
  };
  // A line that covers the whole span passes near every point of it. So for a long span, a search
  // round one point usually settles the matter without visiting all the lines that cross it. The
  // point is at the golden section, where a regular pattern is unlikely to have a vertex.
  const Point sample = lerp(chord.a, chord.b, 0.382);
  const double farthest = reach + span.sag + largest_sag(drawing);
  const bool is_long = length(chord) > 64 * farthest;
  if ((is_long &&
       !index.search_box(Box{sample, sample}.grown(farthest), std::cref(covers_less_than_all))) ||
      !index.search_along(chord.a, chord.b, farthest, std::cref(covers_less_than_all)))
    return {};

  std::ranges::sort(covered, {}, &Interval::from);
  covered.push_back({1, 1});  // a sentinel, so that the loop finds a part at the span's end
  std::vector<Interval> uncovered;
  double reached = 0;
  for (const Interval part : covered) {
    const bool is_more_than_rounding =
        (part.from - reached) * length(chord) > 1e-6 * std::min(reach, length(chord));
    if (is_more_than_rounding) uncovered.push_back({reached, part.from});
    reached = std::max(reached, part.to);
  }
  return uncovered;
}

void restore_lost_ink(WorkingCopy& work, std::span<const SegmentId> original_ids, double allowance,
                      CutPoints& cuts, const Progress& progress) {
  // If two lines have lost the same ink, both restore it, and the next round removes one copy.
  for (std::size_t i = 0; i < original_ids.size(); ++i) {
    if (i % 1024 == 0) report(progress, i, original_ids.size());
    if (!starts_line(work.original(), original_ids[i]) ||
        is_boundary(work.original(), original_ids[i]))
      continue;
    Line line = extract_line(work.original(), original_ids[i]);
    const double reach =
        allowance * (1 + 1e-7) + 8 * rounding_error_of(span_of(work.original(), line.id));
    if (!line.has_length() || is_still_there(line, work.drawing(), reach)) continue;

    line.segment.joined_a = line.segment.joined_b = false;
    for (const auto [from, to] : lost_parts(line, work.document(), reach)) {
      Line part = part_between(line, {from, line.at(from)}, {to, line.at(to)}, work.unit());
      if (!part.has_length()) continue;
      for (const Point end : {part.segment.a, part.segment.b}) cuts.emplace(end.x, end.y);
      work.restore(std::move(part));
    }
  }
}

}  // namespace linepick
