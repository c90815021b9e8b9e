#include <linepick/query/route/waypoints.hpp>

namespace linepick {
namespace {

// The largest angle between tangents, in radians. Two tangents this far apart are 0.083% longer
// than their arc.
constexpr double max_step = 0.1;
// Where there is space, the polyline keeps this many tolerances from the walls, so that a token
// that walks along it touches none.
constexpr double wall_margin = 16;

struct RouteArc {
  Arrival arrival;
  Point exit_heading;             // the heading with which the route leaves the arc
  std::vector<Point> tangents{};  // the headings between those two
  bool is_tight = false;

  // Returns the circle at its true size, which is one tolerance larger than the search used
  // (obstacles.hpp). `wall_margin` is added too, unless the fit is tight.
  TangentCircle circle(double tolerance) const {
    const TangentCircle& found = arrival.circle;
    if (found.radius == 0) return found;
    return {found.centre,
            found.radius + found.side() * tolerance * (is_tight ? 1 : 1 + wall_margin)};
  }
};

// Chooses evenly spaced tangents. For each wall that comes close on the outside of the arc, it adds
// the tangent that faces the wall, so that no corner of the polyline can stick into it.
void choose_tangents(const Obstacles& obstacles, RouteArc& arc) {
  const TangentCircle& circle = arc.arrival.circle;
  const double arc_angle = arc.arrival.turn_to(arc.exit_heading);
  const double steps = std::ceil(arc_angle / max_step);
  std::vector<double> turns;
  for (double step = 1; step < steps; ++step) turns.push_back(arc_angle * step / steps);

  // These are distances from the circle's centre to a wall outside the arc: where the token touches
  // it, where there is no space for the margin, and where a corner of the polyline might hit it.
  const double touching = std::abs(circle.radius) + obstacles.radius;
  const double tight = touching + 4 * wall_margin * obstacles.tolerance;
  const double close = tight + std::abs(circle.radius) * max_step * max_step / 4;
  const auto add_tangent_facing = [&](const ConvexPiece& piece) {
    const Gap gap = gap_between(ConvexPiece::disc(circle.centre, 0), piece);
    if (gap.width > close || gap.width < touching - 4 * obstacles.tolerance) return;
    const double turn = arc.arrival.turn_to(perpendicular(gap.to - gap.from) * circle.side());
    if (turn >= arc_angle) return;
    turns.push_back(turn);
    arc.is_tight = arc.is_tight || gap.width < tight;
  };
  // Any such wall is within `reach` of the middle of the arc.
  const Point middle = circle.tangent_point(circle.turned(arc.arrival.heading, arc_angle / 2));
  const double size = std::abs(circle.radius);
  const double reach = close - size + size * std::min(arc_angle / 2, 2.0);
  obstacles.walls.search_near(middle, reach, [&](SegmentId id) {
    std::ranges::for_each(Ink(obstacles.walls.segments(), id), add_tangent_facing);
    return reach;
  });
  std::ranges::sort(turns);
  for (const double turn : turns) arc.tangents.push_back(circle.turned(arc.arrival.heading, turn));
}

// A leg that passes between its two circles changes its heading as they grow to their true size.
void realign_leg(RouteArc& from, RouteArc& to, double tolerance) {
  const TangentCircle one = from.circle(tolerance);
  const TangentCircle other = to.circle(tolerance);
  const bool are_on_one_side = one.radius * other.radius > 0;
  if (are_on_one_side) return;
  const Point along = tangent_heading(other.centre - one.centre, other.radius - one.radius);
  from.exit_heading = to.arrival.heading = along / length(along);
}

// Appends the points at which the arc's consecutive tangents meet.
void add_corners(const RouteArc& arc, double tolerance, std::vector<Point>& points) {
  const TangentCircle circle = arc.circle(tolerance);
  Point heading = arc.arrival.heading;
  const auto turn_into = [&](Point next) {
    // This heading bisects the two. Its length is the secant of half the turn, which takes the
    // point out from the circle to where the tangents cross.
    const Point corner = circle.tangent_point((heading + next) / (1 + dot(heading, next)));
    if (corner != points.back()) points.push_back(corner);
    heading = next;
  };
  for (const Point tangent : arc.tangents) turn_into(tangent);
  turn_into(arc.exit_heading);
}

}  // namespace

Waypoints build_waypoints(const Obstacles& obstacles, Point start,
                          std::span<const Arrival> arrivals) {
  const double tolerance = obstacles.tolerance;
  // The start and the goal are arcs of radius 0 that do not turn.
  const Arrival at_start{.circle = {start}, .heading = arrivals.front().heading};
  std::vector<RouteArc> arcs{RouteArc{at_start, at_start.heading}};
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    arcs.push_back({arrivals[i], arrivals[std::min(i + 1, arrivals.size() - 1)].heading});
    if (i + 1 < arrivals.size()) choose_tangents(obstacles, arcs.back());
  }

  // Measure each leg and the arc after it. Where a leg has no space for the margin, the arcs at
  // both its ends are tight.
  Waypoints found{.route = {.length = 0, .points = {start}}};
  for (std::size_t i = 1; i < arcs.size(); ++i) {
    RouteArc& from = arcs[i - 1];
    RouteArc& to = arcs[i];
    const Point heading = to.arrival.heading;
    const auto with_margin = [&](const RouteArc& end) {
      const RouteArc roomy{
          .arrival = end.arrival, .exit_heading = end.exit_heading, .is_tight = false};
      return roomy.circle(tolerance).tangent_point(heading);
    };
    if (!Walls(obstacles.walls)
             .is_line_clear(with_margin(from), with_margin(to), obstacles.radius + 2 * tolerance))
      from.is_tight = to.is_tight = true;
    found.is_tight = found.is_tight || to.is_tight;
    found.route.length +=
        distance(from.arrival.circle.tangent_point(heading), to.arrival.point()) +
        (std::abs(to.arrival.circle.radius) + tolerance) * to.arrival.turn_to(to.exit_heading);
  }
  for (std::size_t i = 1; i < arcs.size(); ++i) realign_leg(arcs[i - 1], arcs[i], tolerance);
  for (const RouteArc& arc : std::span(arcs).subspan(1))
    add_corners(arc, tolerance, found.route.points);
  return found;
}

}  // namespace linepick
