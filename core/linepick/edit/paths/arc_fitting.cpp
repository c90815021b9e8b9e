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

using Pieces = std::span<const Line>;

// Any two lines fit some arc, so that says nothing.
constexpr std::size_t fewest_chords = 3;
// The cosine of the sharpest corner that is part of an arc: a pentagon's is, and a square's is not.
constexpr double sharpest_turn = 0.26;
// A program cuts an arc into about equal chords. A longer line beside them is a straight side.
constexpr double most_uneven = 1.6;

Point step_of(const Line& piece) {
  return piece.segment.b - piece.segment.a;
}

double turn_between(const Line& one, const Line& next) {
  return degrees_of({dot(step_of(one), step_of(next)), cross(step_of(one), step_of(next))});
}

bool are_alike(const Line& one, const Line& next) {
  return one.segment.style == next.segment.style && one.stroke == next.stroke &&
         !one.stroke.is_tapered();
}

bool bends_gently(const Line& one, const Line& next) {
  return !one.curve && !next.curve && are_alike(one, next) &&
         dot(step_of(one), step_of(next)) >
             sharpest_turn * length(one.segment) * length(next.segment);
}

bool are_even(const Line& one, const Line& next) {
  const double ratio = length(one.segment) / length(next.segment);
  return bends_gently(one, next) && ratio < most_uneven && ratio > 1 / most_uneven;
}

// Whether the lines stay within the tolerance of the arc, and go round it one way, once.
bool follow(Pieces pieces, const Arc& arc, double tolerance) {
  const Point centre = arc.centre();
  const double radius = arc.radii().x;
  double swept = 0;
  for (const Line& piece : pieces) {
    for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
      const CurveSpan span = piece.span(index);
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

  // Returns whether any arc was found.
  bool fit(Chain& chain) const {
    const bool closed = chain.front().segment.joined_a;
    if (const auto circle = closed ? circle_for(chain) : std::nullopt) {
      chain = {as_one(chain, curve_of(*circle))};
      return true;
    }
    // A ring's start must not cut an arc in two.
    if (closed && goes_on(chain.back(), chain.front())) {
      const auto corner = std::ranges::adjacent_find(
          chain, [this](const Line& one, const Line& next) { return !goes_on(one, next); });
      if (corner != chain.end()) std::ranges::rotate(chain, corner + 1);
    }

    Chain fitted;
    std::size_t done = 0;
    for (std::size_t first = 0; first < chain.size();) {
      const std::size_t last = end_of_even_run(chain, first);
      while (first < last) first = take_arc(chain, first, last, done, fitted);
    }
    if (done == 0) return false;
    std::ranges::copy(Pieces(chain).subspan(done), std::back_inserter(fitted));
    chain = std::move(fitted);
    return true;
  }

 private:
  bool is_chosen(const Line& piece) const { return std::ranges::binary_search(chosen_, piece.id); }
  bool goes_on(const Line& one, const Line& next) const {
    return are_even(one, next) && is_chosen(one) && is_chosen(next);
  }

  Line as_one(Pieces pieces, Curve curve) const {
    Line whole{no_segment, pieces.front().segment, nullptr, pieces.front().stroke};
    whole.segment.joined_b = pieces.back().segment.joined_b;
    return with_shape(whole, std::move(curve), unit_);
  }

  // A circle that was drawn as several curves becomes one too.
  std::optional<Arc> circle_for(const Chain& ring) const {
    if (ring.size() == 1 && ring.front().curve->circular_arc() != nullptr) return std::nullopt;
    std::vector<Point> corners;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Line& next = ring[(i + 1) % ring.size()];
      const bool is_smooth = ring[i].curve || next.curve || bends_gently(ring[i], next);
      if (!is_smooth || !is_chosen(next) || !are_alike(ring[i], next)) return std::nullopt;
      for (std::uint32_t index = 0; index < ring[i].segment_count(); ++index)
        corners.push_back(ring[i].span(index).chord.a);
    }
    const auto circle = circle_through(corners);
    return circle && follow(ring, *circle, tolerance_) ? circle : std::nullopt;
  }

  // It keeps the run's ends, and passes through its middle corner.
  std::optional<Curve> arc_for(Pieces run) const {
    Curve curve =
        arc_through(run.front().segment.a, run[run.size() / 2].segment.a, run.back().segment.b);
    const bool fits = !curve.is_straight() && follow(run, *curve.arc(), tolerance_);
    return fits ? std::optional(std::move(curve)) : std::nullopt;
  }

  // Its lines are about as long as each other, and all turn the same way.
  std::size_t end_of_even_run(Pieces chain, std::size_t first) const {
    std::size_t last = first + 1;
    for (double way = 0; last < chain.size() && goes_on(chain[last - 1], chain[last]); ++last) {
      const double turn = turn_between(chain[last - 1], chain[last]);
      if (turn == 0 || std::exchange(way, turn) * turn < 0) break;
    }
    return last;
  }

  // The most lines from the front that one arc fits, found by doubling and then halving.
  std::size_t longest_fit(Pieces run) const {
    if (run.size() < fewest_chords || !arc_for(run.first(fewest_chords))) return 0;
    std::size_t fits = fewest_chords;
    std::size_t fails = run.size() + 1;
    while (fits + 1 < fails) {
      const std::size_t tried =
          fails > run.size() ? std::min(2 * fits, run.size()) : (fits + fails) / 2;
      (arc_for(run.first(tried)) ? fits : fails) = tried;
    }
    return fits;
  }

  // Where another shape cut the arc short, its last chord is shorter than the rest.
  bool is_an_offcut(const Line& end, const Line& inner) const {
    return bends_gently(end, inner) && is_chosen(end) &&
           length(end.segment) < length(inner.segment);
  }

  // Adds the arc that starts at `first`, if any does, with the lines from `done` up to it. Returns
  // where to look next.
  std::size_t take_arc(Pieces chain, std::size_t first, std::size_t limit, std::size_t& done,
                       Chain& fitted) const {
    std::size_t last = first + longest_fit(chain.subspan(first, limit - first));
    if (last == first) return first + 1;
    const auto fits = [&](std::size_t from, std::size_t to) {
      return arc_for(chain.subspan(from, to - from));
    };
    if (first > done && is_an_offcut(chain[first - 1], chain[first]) && fits(first - 1, last))
      --first;
    if (last == limit && last < chain.size() && is_an_offcut(chain[last], chain[last - 1]) &&
        fits(first, last + 1))
      ++last;

    std::ranges::copy(chain.subspan(done, first - done), std::back_inserter(fitted));
    fitted.push_back(as_one(chain.subspan(first, last - first), *fits(first, last)));
    return done = last;
  }

  std::span<const SegmentId> chosen_;
  double tolerance_;
  Unit unit_;
};

JoinKey by_look(const Drawing& drawing, SegmentId id) {
  const Segment& line = drawing[id];
  const Decoration decoration = decoration_of(drawing, id);
  if (decoration.has_markers) return std::nullopt;
  return std::tuple{std::bit_cast<std::uint32_t>(line.style.color), line.style.cap, breadth(line),
                    decoration.dashes};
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
  for_each_joined(drawing, ids, by_look, Unjoined::visit,
                  [&](Chain chain, std::span<const IndexRange> parts) {
                    if (fitter.fit(chain)) edit.replace(parts, std::move(chain));
                  });
  return std::move(edit).finish();
}

}  // namespace linepick
