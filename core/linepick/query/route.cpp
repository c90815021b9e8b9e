// Finds a route with the A* search in route/route_search.hpp. Where walls are crowded, that takes
// turns with the lazy search in route/lazy_route_search.hpp, since either may be far the quicker.
// The clearance, which is the radius of the largest token that can get through, is worked out only
// if it is needed: to end a long search that may be hopeless, or to decide an exact fit.
#include <linepick/query/route.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/route/lazy_route_search.hpp>
#include <linepick/query/route/waypoints.hpp>

namespace linepick {
namespace {

// Work is measured in *visits*, each of which examines one wall. After this many visits to each
// wall, the search has cost far more than the clearance would, and the clearance tells at once
// whether a route exists.
constexpr std::size_t visits_per_wall_before_clearance = 128;
// Above this many wall visits for each node of the search, the walls count as crowded.
constexpr std::size_t visits_per_node_when_crowded = 512;

// Returns a bound on the rounding error in a distance among these coordinates. A distant outlier
// adds no more than a ten-millionth of the token's radius.
double tolerance_for(const Box& bounds, const Circle& token, Point goal) {
  constexpr double share = 32 * std::numeric_limits<double>::epsilon();
  const double own = share * (std::max(length(token.centre), length(goal)) + token.radius);
  if (bounds.empty()) return own;
  return std::clamp(share * std::max(length(bounds.min), length(bounds.max)), own,
                    own + 1e-7 * token.radius);
}

}  // namespace

std::optional<Route> route(const SpatialIndex& walls, const Circle& token, Point goal,
                           const Progress& progress) {
  const Point start = token.centre;
  if (start == goal)
    return intersecting(walls, token).empty() ? std::optional(Route{0, {start, goal}})
                                              : std::nullopt;

  const std::vector<SegmentId> ids = walls.ids_in_spatial_order();
  Box bounds;
  for (const SegmentId id : ids) include_ink(bounds, walls.segments(), id);
  std::optional<bool> known_to_fit;
  const auto fits = [&] {
    if (!known_to_fit) {
      const Progress second_half = stage(progress, 0.5, 1);
      known_to_fit =
          token.radius <= clearance(walls.segments(), ids, start, goal, second_half).radius;
    }
    return *known_to_fit;
  };

  // A token that is too small for the precision of these coordinates is enlarged just enough that
  // it cannot slip through a wall.
  const double tolerance = tolerance_for(bounds, token, goal);
  const Obstacles obstacles{walls, bounds, std::max(token.radius, 16 * tolerance) - tolerance,
                            tolerance};
  for (const Point end : {start, goal}) {
    if (!intersecting(walls, {end, obstacles.radius + tolerance / 2}).empty()) return std::nullopt;
  }
  const std::size_t visits_before_clearance =
      visits_per_wall_before_clearance * ids.size() + 100'000;
  // The search fills the first half of the progress, and the clearance the second.
  const auto report_progress = [&] {
    report(progress,
           known_to_fit ? 2 * visits_before_clearance
                        : std::min(obstacles.wall_visits, visits_before_clearance),
           2 * visits_before_clearance);
  };
  LazyRouteSearch lazy_search(obstacles, start, goal);
  std::optional<std::vector<Arrival>> lazy_result;
  std::size_t next_lazy_turn = 0;
  const auto should_continue = [&](std::size_t nodes) {
    report_progress();
    // The 64 keeps a search that has only just begun from counting as crowded.
    const bool is_crowded = obstacles.wall_visits > visits_per_node_when_crowded * (nodes + 64);
    if (is_crowded && obstacles.wall_visits > next_lazy_turn) {
      // The lazy search may do eight times the work done so far. Its next turn comes when the main
      // search has doubled its own.
      lazy_result = lazy_search.resume(8 * obstacles.wall_visits, report_progress);
      next_lazy_turn = 2 * obstacles.wall_visits;
    }
    return !lazy_result && (obstacles.wall_visits < visits_before_clearance || fits());
  };
  std::vector<Arrival> arrivals = find_shortest_route(obstacles, start, goal, should_continue);
  if (lazy_result) arrivals = std::move(*lazy_result);
  if (arrivals.empty()) return std::nullopt;
  Waypoints found = build_waypoints(obstacles, start, arrivals);
  // The search gives the token a tolerance, so at an exact fit the clearance decides.
  if (found.is_tight && !fits()) return std::nullopt;
  return std::move(found.route);
}

Drawing with_map_edge(Drawing drawing) {
  if (!drawing.setup().is_a_map || !drawing.properties().page) return drawing;
  Edit edit{.name = "", .properties = drawing.properties()};
  const auto layer = static_cast<LayerId>(edit.properties->layers.size());
  edit.properties->layers.push_back({"Edge"});
  const std::array corners = drawing.properties().page->box().corners();
  for (SegmentId side = 0; side < corners.size(); ++side)
    edit.set(drawing.id_limit() + side, {.a = corners[side],
                                         .b = corners[(side + 1) % corners.size()],
                                         .style = {.width = 0},
                                         .order = drawing.highest_order() + 1 + side,
                                         .layer = layer});
  drawing.exchange(edit);  // applies it
  return drawing;
}

std::vector<SegmentId> wall_ids(const Drawing& drawing) {
  std::vector<SegmentId> ids = drawing.visible_ids();
  if (!has_only_walls(drawing))
    std::erase_if(ids, [&](SegmentId id) { return !is_a_wall(drawing, id); });
  return ids;
}

}  // namespace linepick
