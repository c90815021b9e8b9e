#include <linepick/geometry/curves/line_or_arc.hpp>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

constexpr double degrees_in_a_radian = 180 / std::numbers::pi;

double turn_between(Point one, Point other) {
  return std::atan2(cross(one, other), dot(one, other));
}

// `middle` is halfway between a circle's two meetings, which lie from it along `way`. A miss by
// rounding is a touch.
std::optional<Point> nearer_meeting(Point middle, Point way, double radius, double off_centre,
                                    Point point) {
  const double squared = (radius - off_centre) * (radius + off_centre);
  if (squared < -1e-12 * radius * radius) return std::nullopt;
  return middle + way * std::copysign(std::sqrt(std::max(squared, 0.0)), dot(point - middle, way));
}

// Leaving along the heading. With less sweep, so distant a centre would be mostly rounding.
LineOrArc track_leaving(Point from, Point heading, Point to) {
  const double sweep = 2 * turn_between(heading, to - from);
  if (std::abs(sweep) < 1e-4) return {from, to};
  return LineOrArc::from_arc(arc_between(from, to, sweep * degrees_in_a_radian), from, to);
}

class ArcFollower {
 public:
  ArcFollower(const Curve& curve, double tolerance, std::vector<LineOrArc>& tracks)
      : curve_(curve), tolerance_(tolerance), tracks_(tracks) {}

  void follow(double first, double last, int halvings = 0) {
    const CurveSpan span{{curve_.at(first), curve_.at(last)}, &curve_, first, last};
    const auto pair = biarc_for(span);
    if (pair && fits(*pair, span)) {
      tracks_.insert(tracks_.end(), pair->begin(), pair->end());
    } else if (constexpr int at_a_cusp = 14; halvings < at_a_cusp) {
      follow(first, span.t_at(0.5), halvings + 1);
      follow(span.t_at(0.5), last, halvings + 1);
    } else if (span.chord.a != span.chord.b) {
      tracks_.push_back({span.chord.a, span.chord.b});
    }
  }

 private:
  using Biarc = std::array<LineOrArc, 2>;

  // Two arcs with the span's own tangents, and tangent to each other. All four of their tangent
  // arms have the length d, so |chord - d (leaving + arriving)| = 2 d.
  static std::optional<Biarc> biarc_for(const CurveSpan& span) {
    const auto [a, b] = std::pair{span.chord.a, span.chord.b};
    const Point leaving = span.heading(0);
    const Point arriving = span.heading(1);
    if (dot(b - a, leaving) <= 0 || dot(b - a, arriving) <= 0) return std::nullopt;
    const double ahead = dot(b - a, leaving + arriving);
    const double squared = dot(b - a, b - a);
    const double arm =
        squared / (ahead + std::sqrt(ahead * ahead + 2 * (1 - dot(leaving, arriving)) * squared));
    const Point joint = midpoint(a + leaving * arm, b - arriving * arm);
    return Biarc{track_leaving(a, leaving, joint), track_leaving(b, -arriving, joint).reversed()};
  }

  bool fits(const Biarc& pair, const CurveSpan& span) const {
    const Point joint = pair.front().to;
    for (int step = 1; step < 12; ++step) {
      const Point point = span.at(step / 12.0);
      const LineOrArc& beside =
          pair[dot(point - joint, pair.front().heading_at(joint)) < 0 ? 0 : 1];
      if (distance(beside.foot_of(point), point) > 0.9 * tolerance_) return false;
    }
    return true;
  }

  const Curve& curve_;
  double tolerance_;
  std::vector<LineOrArc>& tracks_;
};

}  // namespace

LineOrArc LineOrArc::from_arc(const Arc& circular, Point from, Point to) {
  return {from, to, circular.sweep_degrees / degrees_in_a_radian, circular.centre(),
          circular.radii().x};
}

LineOrArc LineOrArc::about(Point centre, Point from, Point to) {
  return {from, to, turn_between(from - centre, to - centre), centre, distance(from, centre)};
}

Point LineOrArc::heading_at(Point point) const {
  const Point way = is_straight() ? to - from : perpendicular(point - centre) * sweep;
  return way == Point{} ? way : way / linepick::length(way);
}

Point LineOrArc::at(double along) const {
  if (is_straight()) return from + heading_at(from) * along;
  const double turn = std::copysign(1, sweep) * along / radius;
  const Point spoke = (from - centre) * (radius / distance(from, centre));
  return centre + spoke * std::cos(turn) + perpendicular(spoke) * std::sin(turn);
}

double LineOrArc::along(Point point, double about) const {
  if (is_straight()) return dot(point - from, heading_at(from));
  const double turned = std::copysign(1, sweep) * turn_between(from - centre, point - centre);
  return about + std::remainder(turned * radius - about, 2 * std::numbers::pi * radius);
}

LineOrArc LineOrArc::offset_left(double by) const {
  return {from + perpendicular(heading_at(from)) * by, to + perpendicular(heading_at(to)) * by,
          sweep, centre, is_straight() ? 0 : radius - std::copysign(1, sweep) * by};
}

LineOrArc LineOrArc::between(Point first, Point last, double apart) const {
  if (first == from && last == to) return *this;
  return {first, last, is_straight() ? 0 : std::copysign(apart / radius, sweep), centre, radius};
}

Curve LineOrArc::to_curve() const {
  const double degrees = std::clamp(sweep * degrees_in_a_radian, -360.0, 360.0);
  const double whole = std::round(degrees);
  const double start = within_a_turn(degrees_of(from - centre));
  const double swept = std::abs(degrees - whole) < 1e-11 ? whole : degrees;
  return with_ends(curve_of(Arc::of_circle(centre, radius, start, swept)), from, to);
}

std::optional<Point> intersection_nearest(const LineOrArc& one, const LineOrArc& other,
                                          Point point) {
  if (one.is_straight() && other.is_straight()) {
    const Point way = one.to - one.from;
    const Point other_way = other.to - other.from;
    if (cross(way, other_way) == 0) return std::nullopt;
    const Point met =
        one.from + way * (cross(other.from - one.from, other_way) / cross(way, other_way));
    return snap_to_axis_aligned(snap_to_axis_aligned(met, {one.from, one.to}),
                                {other.from, other.to});
  }
  if (other.is_straight()) return intersection_nearest(other, one, point);
  if (one.is_straight()) {
    const Point foot = one.foot_of(other.centre);
    return nearer_meeting(foot, one.heading_at(foot), other.radius, distance(foot, other.centre),
                          point);
  }
  // From the smaller, whose numbers round less.
  if (other.radius < one.radius) return intersection_nearest(other, one, point);
  const double apart = distance(one.centre, other.centre);
  if (apart == 0) return std::nullopt;
  const Point across = (other.centre - one.centre) / apart;
  const double ahead =
      ((apart - other.radius) * (apart + other.radius) + one.radius * one.radius) / (2 * apart);
  return nearer_meeting(one.centre + across * ahead, perpendicular(across), one.radius, ahead,
                        point);
}

std::vector<LineOrArc> fit_lines_and_arcs(const Curve& curve, double tolerance) {
  if (const Arc* const arc = curve.circular_arc())
    return {LineOrArc::from_arc(*arc, curve.from, curve.to)};
  std::vector<LineOrArc> tracks;
  ArcFollower follower(curve, tolerance, tracks);
  if (const auto* const spline = std::get_if<Spline>(&curve.shape)) {
    for_each_bezier(*spline, [&](std::span<const Control> /*bezier*/, double from, double to) {
      follower.follow(from, to);
    });
  } else {
    follower.follow(0, 1);
  }
  return tracks;
}

}  // namespace linepick
