#include <algorithm>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace {

// A span as chords that are so fine beside the reach that they can stand for it.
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

// Adds the parts of the line, by its u, that are within reach of the other. Returns whether that
// is all of it.
bool cover(const CurveSpan& line, const CurveSpan& other, double reach,
           std::vector<Interval>& covered) {
  if (is_all_within(line.chord, other.chord, reach - line.sag - other.sag)) return true;
  if (!part_within(line.chord, other.chord, reach + line.sag + other.sag)) return false;
  const FineChords pieces(line, reach);
  const FineChords others(other, reach);
  std::vector<Segment> covers;
  covers.reserve(static_cast<std::size_t>(others.count()));
  for (double j = 0; j < others.count(); ++j) covers.push_back(others.at(j));
  for (double i = 0; i < pieces.count(); ++i) {
    const Segment piece = pieces.at(i);
    for (const Segment& near : covers) {
      if (const auto part = part_within(piece, near, reach + pieces.sag() + others.sag()))
        covered.push_back({(i + part->from) / pieces.count(), (i + part->to) / pieces.count()});
    }
  }
  return false;
}

// Whether it is now a row of lines from its one end to its other, which all keep within reach of
// it.
bool is_only_divided(const Segment& line, SegmentId id, const Drawing& now, double reach) {
  if (!now.contains(id) || distance(now[id].a, line.a) > reach) return false;
  constexpr int most_parts = 8;
  for (int part = 0; part < most_parts && id != no_segment;
       ++part, id = neighbour(now, id, End::b)) {
    if (curve_at(now, id) != nullptr || !same_pen(now, now[id], line) ||
        breadth(now[id]) < breadth(line) || distance_to_segment(line, now[id].b) > reach)
      return false;
    if (distance(now[id].b, line.b) <= reach) return true;
  }
  return false;
}

// Whether the line has at most been turned round, divided, or moved a little.
bool is_still_there(const Line& line, const Drawing& now, double reach) {
  if (!now.contains(line.id) || breadth(now[line.id]) < breadth(line.segment)) return false;
  const TessellatedCurve* const curve = curve_at(now, line.id);
  if (curve == line.curve.get())
    return curve != nullptr || is_all_within(line.segment, now[line.id], reach) ||
           is_only_divided(line.segment, line.id, now, reach);
  if (curve == nullptr || !line.curve) return false;
  return std::ranges::any_of(std::array{false, true}, [&](bool backwards) {
    for (std::uint32_t stop = 0; stop <= line.curve->chords(); ++stop) {
      const double t = line.curve->stop(stop);
      if (distance(line.at(t), curve->at(backwards ? 1 - t : t)) > reach / 2) return false;
    }
    return true;
  });
}

// By the line's t.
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

std::vector<Interval> uncovered_parts(const CurveSpan& line, const Drawing& drawing,
                                      const SpatialIndex& index, double reach) {
  const Segment& chord = line.chord;
  std::vector<Interval> covered;
  const auto covers_less_than_all = [&](SegmentId id) {
    return !same_pen(drawing, chord, drawing[id]) || breadth(drawing[id]) < breadth(chord) ||
           !cover(line, span_of(drawing, id), reach, covered);
  };
  // One that covers it all passes every point of it. That spares a long line all its crossings.
  const Point sample = lerp(chord.a, chord.b, 0.382);
  const double farthest = reach + line.sag + largest_sag(drawing);
  const bool is_long = length(chord) > 64 * farthest;
  if ((is_long &&
       !index.search_box(Box{sample, sample}.grown(farthest), std::cref(covers_less_than_all))) ||
      !index.search_along(chord.a, chord.b, farthest, std::cref(covers_less_than_all)))
    return {};

  std::ranges::sort(covered, {}, &Interval::from);
  covered.push_back({1, 1});
  std::vector<Interval> uncovered;
  double reached = 0;
  for (const Interval part : covered) {
    if ((part.from - reached) * length(chord) > 1e-6 * std::min(reach, length(chord)))
      uncovered.push_back({reached, part.from});
    reached = std::max(reached, part.to);
  }
  return uncovered;
}

void restore_lost_ink(WorkingCopy& work, std::span<const SegmentId> suspects, double allowance,
                      LineCuts& cuts, const Progress& progress) {
  // Two lines that lost the same ink both bring it back, and the next round drops one.
  for (std::size_t i = 0; i < suspects.size(); ++i) {
    if (i % 1024 == 0) report(progress, i, suspects.size());
    if (!starts_line(work.original(), suspects[i])) continue;
    Line line = extract_line(work.original(), suspects[i]);
    const double reach =
        allowance * (1 + 1e-7) + 8 * rounding_of(span_of(work.original(), line.id));
    if (!line.has_length() || is_still_there(line, work.drawing(), reach)) continue;

    line.segment.joined_a = line.segment.joined_b = false;
    for (const auto [from, to] : lost_parts(line, work.document(), reach)) {
      Line piece = part_between(line, {from, line.at(from)}, {to, line.at(to)}, work.unit());
      if (!piece.has_length()) continue;
      for (const Point end : {piece.segment.a, piece.segment.b}) cuts.emplace(end.x, end.y);
      work.bring_back(std::move(piece));
    }
  }
}

}  // namespace linepick
