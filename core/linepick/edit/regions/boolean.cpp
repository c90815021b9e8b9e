#include <linepick/edit/regions/boolean.hpp>

#include <clipper.hpp>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

// How far rounding can take a vertex of Clipper's answer from its chord, in Clipper's units.
constexpr double clipper_rounding = 4;

// One chord of an operand: a straight line, or a part of a curve.
struct OperandChord {
  const Line* line;
  std::uint32_t index;
  Point a;
  Point b;
};

// The chords of all operands, ring by ring, with the scaling to and from Clipper's integers.
class OperandChords {
 public:
  OperandChords(const FilledRings& subject, std::span<const FilledRings> others) {
    add(subject);
    subject_size_ = chords_.empty() ? 0 : length(bounds_.size());
    for (const FilledRings& other : others) add(other);
    // Clipper computes crossings in doubles, so 40 bits leave it some precision to spare.
    unit_ = std::max(std::ldexp(length(bounds_.size()), -40), 1e-300);
    tree_ = BoxTree(chords_, [](const OperandChord& one) { return Box::around(one.a, one.b); });
  }

  double subject_size() const { return subject_size_; }
  double tolerance() const { return clipper_rounding * unit_; }
  const OperandChord& operator[](std::size_t chord) const { return chords_[chord]; }

  // The subject is operand 0.
  ClipperLib::Paths paths_of(std::size_t operand) const {
    ClipperLib::Paths paths;
    for (const auto [first, last] : operands_[operand]) {
      ClipperLib::Path& path = paths.emplace_back();
      for (std::size_t chord = first; chord < last; ++chord) {
        const Point scaled = (chords_[chord].a - bounds_.centre()) / unit_;
        path.emplace_back(std::llround(scaled.x), std::llround(scaled.y));
      }
    }
    return paths;
  }

  Point point_at(ClipperLib::IntPoint scaled) const {
    return bounds_.centre() +
           Point{static_cast<double>(scaled.X), static_cast<double>(scaled.Y)} * unit_;
  }

  // Returns a chord on which both points lie. The neighbours of `previous` are tried first.
  std::optional<std::size_t> chord_under(Point from, Point to,
                                         std::optional<std::size_t> previous) const {
    // The second term covers the rounding of coordinates that are far from the origin.
    const double reach = tolerance() + rounding_error_of(Segment{from, to});
    std::optional<std::size_t> found;
    const auto misses = [&](std::size_t chord) {
      if (chord >= chords_.size()) return true;
      const Segment segment{chords_[chord].a, chords_[chord].b};
      if (distance_to_segment(segment, from) <= reach && distance_to_segment(segment, to) <= reach)
        found = chord;
      return !found;
    };
    if (!previous || (misses(*previous) && misses(*previous + 1) && misses(*previous - 1)))
      tree_.search(Box::around(midpoint(from, to), midpoint(from, to)).grown(reach), misses);
    return found;
  }

 private:
  void add(const FilledRings& operand) {
    std::vector<IndexRange>& rings = operands_.emplace_back();
    for (const Chain& ring : operand.rings) {
      const std::size_t first = chords_.size();
      for (const Line& line : ring) {
        for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
          const Segment chord = line.span(index).chord;
          chords_.push_back({&line, index, chord.a, chord.b});
          bounds_.include(chord.a);
        }
      }
      rings.push_back({first, chords_.size()});
    }
  }

  std::vector<OperandChord> chords_;
  std::vector<std::vector<IndexRange>> operands_;  // the chords of each ring of each
  BoxTree tree_;
  Box bounds_;
  double subject_size_ = 0;
  double unit_ = 0;
};

// Returns the spans of a chord and its two neighbours. Two curves need not cross within the same
// chords as their chords do.
std::vector<CurveSpan> spans_around(const OperandChord& chord) {
  std::vector<CurveSpan> spans;
  const std::uint32_t last = std::min(chord.index + 1, chord.line->segment_count() - 1);
  for (std::uint32_t index = std::max(chord.index, 1U) - 1; index <= last; ++index)
    spans.push_back(chord.line->span(index));
  return spans;
}

// Returns the end of the chord's line that lies at the point, if one does.
std::optional<PointOnLine> line_end_at(const OperandChord& chord, Point point, double reach) {
  const Segment& whole = chord.line->segment;
  if (chord.index == 0 && distance(whole.a, point) <= reach) return PointOnLine{0, whole.a};
  if (chord.index + 1 == chord.line->segment_count() && distance(whole.b, point) <= reach)
    return PointOnLine{1, whole.b};
  return std::nullopt;
}

PointOnLine place_on(const OperandChord& chord, Point point) {
  if (const auto end = line_end_at(chord, point, 0)) return *end;
  const CurveSpan span = std::ranges::min(
      spans_around(chord), {}, [&](const CurveSpan& one) { return one.nearest(point).distance; });
  return {span.t_at(span.nearest(point).u), point};
}

// Turns one of Clipper's rings back into exact lines.
class RingTracer {
 public:
  RingTracer(const OperandChords& chords, const ClipperLib::Path& path, Unit unit)
      : chords_(chords), unit_(unit) {
    std::optional<std::size_t> chord;
    for (std::size_t i = 0; i < path.size(); ++i) {
      const Point from = chords.point_at(path[i]);
      const Point to = chords.point_at(path[(i + 1) % path.size()]);
      chord = chords.chord_under(from, to, chord);
      sides_.push_back(
          {from, chord, chord && dot(to - from, chords[*chord].b - chords[*chord].a) > 0});
    }
    // The ring must not start in the middle of a line, nor at a seam if there is another place.
    std::size_t start = 0;
    for (std::size_t i = 1; i < sides_.size(); ++i) {
      if (joint_before(i) > joint_before(start)) start = i;
    }
    std::ranges::rotate(sides_, sides_.begin() + static_cast<std::ptrdiff_t>(start));
  }

  Chain trace() const {
    Chain ring;
    Point from = corner_before(0);
    for (std::size_t first = 0, last = 1; first < sides_.size(); first = last++) {
      while (last < sides_.size() && joint_before(last) == Joint::within_a_line) ++last;
      const Point to = corner_before(last % sides_.size());
      Line line = line_between(sides_[first], from, sides_[last - 1], to);
      from = to;
      if (!line.has_length()) continue;
      if (ring.empty() || joint_before(first) != Joint::seam) {
        ring.push_back(std::move(line));
        continue;
      }
      Chain pair{std::move(line), std::move(ring.back())};
      ring.pop_back();
      merge_across_seam(pair, unit_);
      ring.insert(ring.end(), pair.rbegin(), pair.rend());
      ring.back().segment.joined_b = true;
    }
    return ring;
  }

 private:
  struct Side {
    Point start;
    std::optional<std::size_t> chord;  // absent if rounding has taken the side off every chord
    bool is_forwards;
  };
  // A seam is where a closed curve starts and ends.
  enum class Joint { within_a_line, seam, corner };

  const Side& side_before(std::size_t side) const {
    return sides_[(side + sides_.size() - 1) % sides_.size()];
  }

  Joint joint_before(std::size_t side) const {
    const Side& before = side_before(side);
    const Side& after = sides_[side];
    if (!before.chord || !after.chord || before.is_forwards != after.is_forwards ||
        chords_[*before.chord].line != chords_[*after.chord].line)
      return Joint::corner;
    const OperandChord& earlier = chords_[after.is_forwards ? *before.chord : *after.chord];
    const OperandChord& later = chords_[after.is_forwards ? *after.chord : *before.chord];
    if (later.index == earlier.index || later.index == earlier.index + 1)
      return Joint::within_a_line;
    return later.index == 0 && later.a == earlier.b ? Joint::seam : Joint::corner;
  }

  // Returns the exact point at which a side starts.
  Point corner_before(std::size_t side) const {
    const Point rounded = sides_[side].start;
    const std::array meeting{side_before(side).chord, sides_[side].chord};
    for (const auto chord : meeting) {
      if (const auto end =
              chord ? line_end_at(chords_[*chord], rounded, chords_.tolerance()) : std::nullopt)
        return end->point;
    }
    if (!meeting[0] || !meeting[1]) return rounded;

    Point nearest = rounded;
    double least = infinity;
    for (const CurveSpan& one : spans_around(chords_[*meeting[0]])) {
      for (const CurveSpan& other : spans_around(chords_[*meeting[1]])) {
        for (const Point crossing : find_intersections(one, other)) {
          if (distance(crossing, rounded) >= least) continue;
          least = distance(crossing, rounded);
          nearest = crossing;
        }
      }
    }
    return nearest;
  }

  // Returns the part of a line from a point on one of its sides to a point on a later one.
  Line line_between(const Side& first, Point from, const Side& last, Point to) const {
    Line line{.segment = {.a = from, .b = to, .joined_a = true, .joined_b = true}};
    if (!first.chord || !chords_[*first.chord].line->curve) return line;
    const PointOnLine start = place_on(chords_[*first.chord], from);
    const PointOnLine end = place_on(chords_[*last.chord], to);
    // Moving the crossings onto the curves can turn a very short part round.
    if ((first.is_forwards ? end.t - start.t : start.t - end.t) < 1e-9) return line;
    const Line& source = *chords_[*first.chord].line;
    line.curve = source.curve;
    line.segment.a = source.segment.a;
    line.segment.b = source.segment.b;
    return first.is_forwards ? part_between(line, start, end, unit_)
                             : reversed(part_between(line, end, start, unit_), unit_);
  }

  const OperandChords& chords_;
  Unit unit_;
  std::vector<Side> sides_;
};

ClipperLib::PolyFillType fill_type_of(FillRule rule) {
  return rule == FillRule::nonzero ? ClipperLib::pftNonZero : ClipperLib::pftEvenOdd;
}

ClipperLib::Paths run_clipper(ClipperLib::ClipType operation, const ClipperLib::Paths& subject,
                              FillRule subject_rule, const ClipperLib::Paths& clip) {
  ClipperLib::Clipper sweep(ClipperLib::ioPreserveCollinear);
  ClipperLib::Paths rings;
  if (!sweep.AddPaths(subject, ClipperLib::ptSubject, true)) return rings;
  sweep.AddPaths(clip, ClipperLib::ptClip, true);
  if (!sweep.Execute(operation, rings, fill_type_of(subject_rule), ClipperLib::pftNonZero))
    throw Error("a fill is too tangled to be cut");
  return rings;
}

// Whether the area inside the rings is on average thinner than `thickness`.
bool is_a_sliver(std::span<const ClipperLib::Path> rings, const OperandChords& chords,
                 double thickness) {
  double area = 0;
  double perimeter = 0;
  for (const ClipperLib::Path& ring : rings) {
    Point reached = chords.point_at(ring.back());
    RingArea own(reached);
    for (const ClipperLib::IntPoint vertex : ring) {
      const Point next = chords.point_at(vertex);
      own.add_edge(reached, next);
      perimeter += distance(reached, next);
      reached = next;
    }
    area += own.signed_area();
  }
  return 2 * std::abs(area) <= thickness * perimeter;
}

}  // namespace

std::vector<Chain> combine_areas(const FilledRings& subject, std::span<const FilledRings> others,
                                 BooleanOperation operation, Unit unit) {
  if (subject.rings.empty()) return {};
  const OperandChords chords(subject, others);
  // Each of the others is first resolved by its own rule. The nonzero rule then gives their union.
  ClipperLib::Paths clip;
  for (std::size_t i = 0; i < others.size(); ++i)
    std::ranges::move(run_clipper(ClipperLib::ctUnion, chords.paths_of(i + 1), others[i].rule, {}),
                      std::back_inserter(clip));
  const ClipperLib::Paths answer =
      run_clipper(operation == BooleanOperation::intersection ? ClipperLib::ctIntersection
                                                              : ClipperLib::ctDifference,
                  chords.paths_of(0), subject.rule, clip);

  const double thinnest =
      std::max(chords.tolerance(), Region::default_relative_tolerance * chords.subject_size());
  std::vector<Chain> rings;
  if (is_a_sliver(answer, chords, thinnest)) return rings;
  for (const ClipperLib::Path& path : answer) {
    if (is_a_sliver(std::span(&path, 1), chords, thinnest)) continue;
    if (Chain ring = RingTracer(chords, path, unit).trace(); !ring.empty())
      rings.push_back(std::move(ring));
  }
  return rings;
}

}  // namespace linepick
