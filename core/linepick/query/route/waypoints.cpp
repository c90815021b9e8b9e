#include <linepick/query/route/waypoints.hpp>

namespace linepick {
namespace {

// In radians. Two tangents this far apart are 0.083% longer than their arc.
constexpr double widest_step = 0.1;
// Where there is room, the points keep so many leeways off the walls, and a walk touches none.
constexpr double lift = 16;

struct Rounding {
  Arrival arrival;
  Point onward;                   // the heading that it is left with
  std::vector<Point> tangents{};  // the headings between those two
  bool is_tight = false;

  Pivot pivot(double leeway) const {
    const Pivot& found = arrival.pivot;
    if (found.radius == 0) return found;
    return {found.centre, found.radius + found.side() * leeway * (is_tight ? 1 : 1 + lift)};
  }
};

// Evenly, and also square to each wall that comes close: that tangent has the whole wall behind it.
void choose_tangents(const Obstacles& obstacles, Rounding& rounding) {
  const Pivot& pivot = rounding.arrival.pivot;
  const double whole = rounding.arrival.turn_to(rounding.onward);
  const double steps = std::ceil(whole / widest_step);
  std::vector<double> turns;
  for (double step = 1; step < steps; ++step) turns.push_back(whole * step / steps);

  const double touching = std::abs(pivot.radius) + obstacles.radius;
  const double tight = touching + 4 * lift * obstacles.leeway;
  const double close = tight + std::abs(pivot.radius) * widest_step * widest_step / 4;
  const auto face = [&](const ConvexPiece& piece) {
    const Gap gap = gap_between(ConvexPiece::disc(pivot.centre, 0), piece);
    if (gap.width > close || gap.width < touching - 4 * obstacles.leeway) return;
    const double turn = rounding.arrival.turn_to(perpendicular(gap.to - gap.from) * pivot.side());
    if (turn >= whole) return;
    turns.push_back(turn);
    rounding.is_tight = rounding.is_tight || gap.width < tight;
  };
  // Such a wall is near the arc.
  const Point middle = pivot.contact(pivot.turned(rounding.arrival.heading, whole / 2));
  const double size = std::abs(pivot.radius);
  const double reach = close - size + size * std::min(whole / 2, 2.0);
  obstacles.walls.search_near(middle, reach, [&](SegmentId id) {
    std::ranges::for_each(Ink(obstacles.walls.segments(), id), face);
    return reach;
  });
  std::ranges::sort(turns);
  for (const double turn : turns)
    rounding.tangents.push_back(pivot.turned(rounding.arrival.heading, turn));
}

// A run that passes between its pivots turns as they grow to their true size.
void realign_run(Rounding& from, Rounding& to, double leeway) {
  const Pivot one = from.pivot(leeway);
  const Pivot other = to.pivot(leeway);
  if (one.radius * other.radius > 0) return;
  const Point along = tangent_heading(other.centre - one.centre, other.radius - one.radius);
  from.onward = to.arrival.heading = along / length(along);
}

void add_corners(const Rounding& rounding, double leeway, std::vector<Point>& points) {
  const Pivot pivot = rounding.pivot(leeway);
  Point heading = rounding.arrival.heading;
  const auto turn_into = [&](Point next) {
    const Point corner = pivot.contact((heading + next) / (1 + dot(heading, next)));
    if (corner != points.back()) points.push_back(corner);
    heading = next;
  };
  for (const Point tangent : rounding.tangents) turn_into(tangent);
  turn_into(rounding.onward);
}

}  // namespace

Waypoints waypoints_of(const Obstacles& obstacles, Point start, std::span<const Arrival> way) {
  const double leeway = obstacles.leeway;
  std::vector<Rounding> roundings{{{{start}, way.front().heading}, way.front().heading}};
  for (std::size_t i = 0; i < way.size(); ++i) {
    roundings.push_back({way[i], way[std::min(i + 1, way.size() - 1)].heading});
    if (i + 1 < way.size()) choose_tangents(obstacles, roundings.back());
  }

  Waypoints found{{0, {start}}};
  for (std::size_t i = 1; i < roundings.size(); ++i) {
    Rounding& from = roundings[i - 1];
    Rounding& to = roundings[i];
    const Point heading = to.arrival.heading;
    const auto lifted = [&](const Rounding& end) {
      return Rounding{end.arrival, end.onward}.pivot(leeway).contact(heading);
    };
    if (!Walls(obstacles.walls).keep_away(lifted(from), lifted(to), obstacles.radius + 2 * leeway))
      from.is_tight = to.is_tight = true;
    found.is_tight = found.is_tight || to.is_tight;
    found.route.length +=
        distance(from.arrival.pivot.contact(heading), to.arrival.place()) +
        (std::abs(to.arrival.pivot.radius) + leeway) * to.arrival.turn_to(to.onward);
  }
  for (std::size_t i = 1; i < roundings.size(); ++i)
    realign_run(roundings[i - 1], roundings[i], leeway);
  for (const Rounding& rounding : std::span(roundings).subspan(1))
    add_corners(rounding, leeway, found.route.points);
  return found;
}

}  // namespace linepick
