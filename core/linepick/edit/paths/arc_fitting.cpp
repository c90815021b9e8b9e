// Recovers circular arcs from the polylines that other programs export in their place.
//
// A closed path is first tried as one whole circle. Otherwise it is divided into *even runs*: lines
// of about equal length that all turn gently to the same side, as the chords of an arc do. Each run
// is covered greedily from its start by the longest arcs that fit, which are found by exponential
// and then binary search. An arc passes through the first, middle and last vertex of the lines that
// it replaces, so the path stays connected. The cost is O(n log n) for a path of n lines.
#include <linepick/edit/paths/arc_fitting.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick {
namespace {

using LineRun = std::span<const Line>;

// Some arc passes through the vertices of any two lines, so two are no evidence of one.
constexpr std::size_t min_chords = 3;
// The cosine of the sharpest turn within an arc, about 75 degrees. That admits a pentagon's
// corners, but not a square's.
constexpr double sharpest_turn = 0.26;
// Programs divide an arc into roughly equal chords. A line that is this many times longer than its
// neighbour is taken for a straight side.
constexpr double max_length_ratio = 1.6;

Point vector_of(const Line& line) {
  return line.segment.b - line.segment.a;
}

double turn_between(const Line& one, const Line& next) {
  return degrees_of({dot(vector_of(one), vector_of(next)), cross(vector_of(one), vector_of(next))});
}

bool are_alike(const Line& one, const Line& next) {
  return one.segment.style == next.segment.style && one.stroke == next.stroke &&
         !one.stroke.is_tapered();
}

bool bends_gently(const Line& one, const Line& next) {
  return !one.curve && !next.curve && are_alike(one, next) &&
         dot(vector_of(one), vector_of(next)) >
             sharpest_turn * length(one.segment) * length(next.segment);
}

bool are_even(const Line& one, const Line& next) {
  const double ratio = length(one.segment) / length(next.segment);
  return bends_gently(one, next) && ratio < max_length_ratio && ratio > 1 / max_length_ratio;
}

// Whether the lines stay within the tolerance of the arc, and sweep round it once in its direction.
bool follows_arc(LineRun lines, const Arc& arc, double tolerance) {
  const Point centre = arc.centre();
  const double radius = arc.radii().x;
  double swept = 0;
  for (const Line& line : lines) {
    for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
      const CurveSpan span = line.span(index);
      const Point from = span.chord.a - centre;
      const Point to = span.chord.b - centre;
      const double nearest = span.nearest(centre).distance;
      const double farthest = std::max({length(from), length(to), distance(span.at(0.5), centre)});
      if (radius - nearest > tolerance || farthest - radius > tolerance ||
          cross(from, to) * arc.sweep_degrees <= 0)
        return false;
      swept += degrees_of({dot(from, to), cross(from, to)});
    }
  }
  return std::abs(swept - arc.sweep_degrees) < 1;
}

class ArcFitter {
 public:
  ArcFitter(std::span<const SegmentId> chosen, double tolerance, Unit unit)
      : chosen_(chosen), tolerance_(tolerance), unit_(unit) {}

  // Replaces runs of the chain with arcs, and returns whether it found any.
  bool fit(Chain& chain) const {
    const bool closed = chain.front().segment.joined_a;
    if (const auto circle = closed ? fit_circle(chain) : std::nullopt) {
      chain = {merge_into_curve(chain, curve_of(*circle))};
      return true;
    }
    // A closed path is rotated to start at a corner, so that its start does not split an arc.
    if (closed && continues_run(chain.back(), chain.front())) {
      const auto corner = std::ranges::adjacent_find(
          chain, [this](const Line& one, const Line& next) { return !continues_run(one, next); });
      if (corner != chain.end()) std::ranges::rotate(chain, corner + 1);
    }

    Chain fitted;
    std::size_t done = 0;
    for (std::size_t first = 0; first < chain.size();) {
      const std::size_t last = end_of_even_run(chain, first);
      while (first < last) first = take_arc(chain, first, last, done, fitted);
    }
    if (done == 0) return false;
    std::ranges::copy(LineRun(chain).subspan(done), std::back_inserter(fitted));
    chain = std::move(fitted);
    return true;
  }

 private:
  bool is_chosen(const Line& line) const { return std::ranges::binary_search(chosen_, line.id); }
  bool continues_run(const Line& one, const Line& next) const {
    return are_even(one, next) && is_chosen(one) && is_chosen(next);
  }

  // Returns one new line of this shape, with the style and the outer joints of those that it
  // replaces.
  Line merge_into_curve(LineRun lines, Curve curve) const {
    Line whole{no_segment, lines.front().segment, nullptr, lines.front().stroke};
    whole.segment.joined_b = lines.back().segment.joined_b;
    return with_shape(whole, std::move(curve), unit_);
  }

  // Returns the circle that a closed path follows, if any. The path may include curves, so a circle
  // that was drawn as several Béziers is recovered too.
  std::optional<Arc> fit_circle(const Chain& loop) const {
    if (loop.size() == 1 && loop.front().curve->circular_arc() != nullptr) return std::nullopt;
    std::vector<Point> corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Line& next = loop[(i + 1) % loop.size()];
      const bool is_smooth = loop[i].curve || next.curve || bends_gently(loop[i], next);
      if (!is_smooth || !is_chosen(next) || !are_alike(loop[i], next)) return std::nullopt;
      for (std::uint32_t index = 0; index < loop[i].segment_count(); ++index)
        corners.push_back(loop[i].span(index).chord.a);
    }
    const auto circle = fit_whole_circle(corners);
    return circle && follows_arc(loop, *circle, tolerance_) ? circle : std::nullopt;
  }

  // Returns the arc through the run's two ends and its middle vertex, if the run follows it.
  std::optional<Curve> fit_arc(LineRun run) const {
    Curve curve =
        arc_through(run.front().segment.a, run[run.size() / 2].segment.a, run.back().segment.b);
    const bool fits = !curve.is_straight() && follows_arc(run, *curve.arc(), tolerance_);
    return fits ? std::optional(std::move(curve)) : std::nullopt;
  }

  // Returns one past the last line of the even run that starts at `first`.
  std::size_t end_of_even_run(LineRun chain, std::size_t first) const {
    std::size_t last = first + 1;
    for (double last_turn = 0; last < chain.size() && continues_run(chain[last - 1], chain[last]);
         ++last) {
      const double turn = turn_between(chain[last - 1], chain[last]);
      const bool changes_side = last_turn * turn < 0;
      if (turn == 0 || changes_side) break;
      last_turn = turn;
    }
    return last;
  }

  // Returns how many lines from the front of the run one arc fits, or 0 if none does.
  std::size_t longest_fit(LineRun run) const {
    if (run.size() < min_chords || !fit_arc(run.first(min_chords))) return 0;
    std::size_t fits = min_chords;
    std::size_t fails = run.size() + 1;
    while (fits + 1 < fails) {
      const std::size_t tried =
          fails > run.size() ? std::min(2 * fits, run.size()) : (fits + fails) / 2;
      (fit_arc(run.first(tried)) ? fits : fails) = tried;
    }
    return fits;
  }

  // An arc that was trimmed after it was exported ends in a chord that is shorter than the rest.
  // Such a chord is not part of the even run, but may still belong to the arc.
  bool is_trimmed_chord(const Line& end, const Line& inner) const {
    return bends_gently(end, inner) && is_chosen(end) &&
           length(end.segment) < length(inner.segment);
  }

  // If an arc starts at `first` and ends by `limit`, this appends to `fitted` the lines from `done`
  // up to it and then the arc, and advances `done`. Returns the index at which to look next.
  std::size_t take_arc(LineRun chain, std::size_t first, std::size_t limit, std::size_t& done,
                       Chain& fitted) const {
    std::size_t last = first + longest_fit(chain.subspan(first, limit - first));
    if (last == first) return first + 1;
    const auto fits = [&](std::size_t from, std::size_t to) {
      return fit_arc(chain.subspan(from, to - from));
    };
    if (first > done && is_trimmed_chord(chain[first - 1], chain[first]) && fits(first - 1, last))
      --first;
    if (last == limit && last < chain.size() && is_trimmed_chord(chain[last], chain[last - 1]) &&
        fits(first, last + 1))
      ++last;

    std::ranges::copy(chain.subspan(done, first - done), std::back_inserter(fitted));
    fitted.push_back(merge_into_curve(chain.subspan(first, last - first), *fits(first, last)));
    return done = last;
  }

  std::span<const SegmentId> chosen_;
  double tolerance_;
  Unit unit_;
};

// Paths may be joined only if they look alike. One with SVG markers, such as arrowheads, is never
// joined.
JoinKey style_join_key(const Drawing& drawing, SegmentId id) {
  const Segment& line = drawing[id];
  const Decoration decoration = decoration_of(drawing, id);
  if (decoration.has_markers) return std::nullopt;
  return std::tuple{std::bit_cast<std::uint32_t>(line.style.color), line.style.cap,
                    rounded_width(line), decoration.dashes};
}

}  // namespace

Edit straighten(const Drawing& drawing, std::span<const SegmentId> ids) {
  Edit edit{"Turn into Straight Lines"};
  for (const SegmentId id : whole_lines(drawing, {ids.begin(), ids.end()})) {
    if (chord_of(drawing, id) == nullptr) continue;
    Line line{id, drawing[id], nullptr, detail_of(drawing, id)};
    line.set_widths(stroked(drawing, id).widths);
    edit.set(id, line.segment, {});
    edit.set_stroke(drawing, line.stroke);
  }
  return edit;
}

Edit fit_arcs(const Drawing& drawing, std::span<const SegmentId> ids, double tolerance) {
  const ArcFitter fitter(ids, tolerance, drawing.properties().unit);
  PathEdit edit(drawing, "Fit Arcs");
  for_each_joined(drawing, ids, style_join_key, UnjoinedPaths::visit,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    if (fitter.fit(chain)) edit.replace(parts, std::move(chain));
                  });
  return std::move(edit).finish();
}

}  // namespace linepick
