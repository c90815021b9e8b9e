#include <linepick/geometry/curves/intersection.hpp>

#include <algorithm>
#include <array>

#include <linepick/geometry/curves/root.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

auto key_of(const Segment& segment) {
  return std::tuple{segment.a.x, segment.a.y, segment.b.x, segment.b.y};
}

}  // namespace

double least_end_distance(const Segment& one, const Segment& other) {
  return std::min({distance_to_segment(one, other.a), distance_to_segment(one, other.b),
                   distance_to_segment(other, one.a), distance_to_segment(other, one.b)});
}

Point snap_to_axis_aligned(Point point, const Segment& line) {
  return {line.a.x == line.b.x ? line.a.x : point.x, line.a.y == line.b.y ? line.a.y : point.y};
}

// A point that is computed from the ends is off by a few units in their last place. 16 is a safe
// bound on that, and still far below any gap that a person could mean.
double rounding_error_of(const Segment& segment) {
  return 16 * std::numeric_limits<double>::epsilon() * (length(segment.a) + length(segment.b));
}

bool lies_on(const Segment& segment, Point point) {
  return distance_to_segment(segment, point) <= rounding_error_of(segment);
}

std::vector<Point> find_intersections(const Segment& one, const Segment& other) {
  // The segments are put in a fixed order, so that swapping them does not change the rounding.
  if (key_of(other) < key_of(one)) return find_intersections(other, one);
  std::vector<Point> points;
  for (const End end : {End::a, End::b}) {
    if (lies_on(other, one.at(end))) points.push_back(one.at(end));
    if (lies_on(one, other.at(end))) points.push_back(other.at(end));
  }
  if (const auto crossed = points.empty() ? crossing(one, other) : std::nullopt) {
    // Lines that are parallel apart from rounding can appear to cross anywhere, so the point is
    // checked.
    const Point place =
        snap_to_axis_aligned(snap_to_axis_aligned(lerp(one.a, one.b, crossed->t), one), other);
    if (distance_to_segment(other, place) <=
        16 * (rounding_error_of(one) + rounding_error_of(other)))
      points.push_back(place);
  }
  return points;
}

std::optional<Point> intersect_ray(Point from, Point through, const Segment& segment) {
  const Point heading = through - from;
  const Point along = segment.b - segment.a;
  const double t = cross(heading, segment.a - from) / cross(along, heading);
  if (std::isnan(t) || t < 0 || t > 1) return std::nullopt;
  const Point place = snap_to_axis_aligned(
      snap_to_axis_aligned(lerp(segment.a, segment.b, t), {from, through}), segment);
  return dot(place - from, heading) > 0 ? std::optional(place) : std::nullopt;
}

namespace {

// Returns the span extended along its curve by its own range of t at each end.
CurveSpan extended(CurveSpan span) {
  if (!span.is_curved()) return span;
  const double step = span.to - span.from;
  span.from = std::max(span.from - step, 0.0);
  span.to = std::min(span.to + step, 1.0);
  span.chord.a = span.curve->at(span.from);
  span.chord.b = span.curve->at(span.to);
  return span;
}

// Intersects a curved span with another span, by the method that the header describes.
class CurveIntersector {
 public:
  CurveIntersector(const CurveSpan& curved, const CurveSpan& other)
      : one_(curved),
        other_(other),
        rounding_(rounding_error_of(curved) + rounding_error_of(other)) {}

  std::vector<Point> points() && {
    // Each span stays within its sag of its chord.
    const bool are_far_apart =
        least_end_distance(one_.chord, other_.chord) > one_.sag + other_.sag + rounding_ &&
        !crossing(one_.chord, other_.chord);
    if (are_far_apart) return {};
    for (const End end : {End::a, End::b}) {
      if (one_.ends_at(end) && is_on(other_, one_.chord.at(end)))
        points_.push_back(one_.chord.at(end));
      if (other_.ends_at(end) && is_on(one_, other_.chord.at(end)))
        points_.push_back(other_.chord.at(end));
    }
    // This is zero where the two spans are parallel.
    const auto turn = [this](double u) {
      return cross(one_.heading(u), other_.heading(other_.nearest(one_.at(u)).u));
    };
    for_each_nearly_straight_part(one_, [&](double from, double to) {
      const double parallel = root_between(from, to, turn).value_or(to);
      search_between(from, parallel);
      if (parallel < to) search_between(parallel, to);
    });
    search_between(1, 1);  // each range omits its own end, so the span's is tested here
    return std::move(points_);
  }

 private:
  bool is_on(const CurveSpan& span, Point point) const {
    return span.nearest(point).distance <= rounding_;
  }

  // Returns the signed distance of a point of `one_` from the tangent of `other_` at its nearest
  // point.
  double side_at(double u) const {
    const Point point = one_.at(u);
    const Foot foot = other_.nearest(point);
    return cross(other_.heading(foot.u), point - foot.point);
  }

  // Looks for a zero of `side_at` in a range of u. A zero at `to` is left to the next range, which
  // starts there.
  void search_between(double from, double to) {
    if (std::abs(side_at(from)) <= rounding_) return offer(from);
    if (std::abs(side_at(to)) <= rounding_) return;
    if (const auto crossed = root_between(from, to, [this](double u) { return side_at(u); }))
      offer(*crossed);
  }

  // Whether the two lines are still together a little way to either side, and so do not merely
  // touch.
  bool coincide_near(double u) const {
    const CurveSpan other = extended(other_);
    const double step = std::min(length(other_.chord) / length(one_.chord), 1.0) / 2;
    return std::ranges::any_of(std::array{u - step, u + step}, [&](double beside) {
      const double t = one_.t_at(beside);
      return t > 0 && t < 1 && is_on(other, one_.curve->at(t));
    });
  }

  // Records the point of `one_` at u, if it is a real intersection and is not known yet.
  void offer(double u) {
    Point point = one_.at(u);
    if (!is_on(other_, point) || coincide_near(u)) return;
    if (!other_.is_curved()) point = snap_to_axis_aligned(point, other_.chord);
    // A point at the vertex between two chords is found from both, and must be exactly the same
    // each time.
    for (const Point corner : {one_.chord.a, one_.chord.b, other_.chord.a, other_.chord.b}) {
      if (distance(corner, point) <= rounding_) point = corner;
    }
    // Lines that are tangent at a joint, apart from rounding, cross again just beside it. That
    // counts as the same point.
    const double near = 1e-3 * std::min(length(one_.chord), length(other_.chord));
    if (std::ranges::none_of(points_, [&](Point known) { return distance(known, point) <= near; }))
      points_.push_back(point);
  }

  const CurveSpan& one_;
  const CurveSpan& other_;
  double rounding_;
  std::vector<Point> points_;
};

}  // namespace

// Files seldom give angles and knots to full precision, so a curve is allowed more error than a
// straight line.
double rounding_error_of(const CurveSpan& span) {
  return span.is_curved() ? 4 * rounding_error_of(span.chord) + 1e-8 * length(span.chord)
                          : rounding_error_of(span.chord);
}

std::vector<Point> find_intersections(const CurveSpan& one, const CurveSpan& other) {
  if (!one.is_curved() && !other.is_curved()) return find_intersections(one.chord, other.chord);
  // Consecutive chords of one curve share a vertex, but that is no intersection.
  if (one.curve == other.curve && (one.chord.a == other.chord.b || one.chord.b == other.chord.a))
    return {};
  // The spans are put in a fixed order, a curved one first, so that swapping them changes nothing.
  const auto key = [](const CurveSpan& span) {
    const Segment& chord = span.chord;
    return std::tuple{!span.is_curved(), key_of(chord)};
  };
  return key(one) < key(other) ? CurveIntersector(one, other).points()
                               : CurveIntersector(other, one).points();
}

std::optional<Point> intersect_ray(Point from, Point through, const CurveSpan& span) {
  if (!span.is_curved()) return intersect_ray(from, through, span.chord);
  // A segment that is long enough to pass the whole span stands in for the ray.
  const double reach = distance(from, span.chord.a) + 2 * (length(span.chord) + span.sag);
  const Segment ray{from, from + (through - from) * (reach / distance(from, through))};
  std::vector<Point> points = find_intersections(span, CurveSpan{ray});
  std::erase(points, from);
  if (points.empty()) return std::nullopt;
  return std::ranges::min(points, {}, [&](Point point) { return distance(point, through); });
}

}  // namespace linepick
