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

// Once each wall has been looked at so many times, the search has cost far more than the clearance
// would, and that tells at once if it is in vain.
constexpr std::size_t looks_before_asking = 128;
constexpr std::size_t looks_at_a_crowded_bend = 512;

// More than rounding can do to a distance among these numbers. A stray line far away does not count
// for more than a ten-millionth of the token.
double leeway_among(const Box& bounds, const Circle& token, Point goal) {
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
      const Progress half = stage(progress, 0.5, 1);
      known_to_fit = token.radius <= clearance(walls.segments(), ids, start, goal, half).radius;
    }
    return *known_to_fit;
  };

  // A token too small for these numbers is made just big enough not to slip through.
  const double leeway = leeway_among(bounds, token, goal);
  const Obstacles obstacles{walls, bounds, std::max(token.radius, 16 * leeway) - leeway, leeway};
  for (const Point end : {start, goal}) {
    if (!intersecting(walls, {end, obstacles.radius + leeway / 2}).empty()) return std::nullopt;
  }
  const std::size_t patience = looks_before_asking * ids.size() + 100'000;
  const auto keep_watch = [&] {
    report(progress, known_to_fit ? 2 * patience : std::min(obstacles.looks, patience),
           2 * patience);
  };
  // Among crowded walls the two searches take turns, since either may be far the quicker.
  SampledSearch sampled(obstacles, start, goal);
  std::optional<std::vector<Arrival>> by_sampling;
  std::size_t next_turn = 0;
  std::vector<Arrival> way = shortest_way(obstacles, start, goal, [&](std::size_t bends) {
    keep_watch();
    if (obstacles.looks > std::max(next_turn, looks_at_a_crowded_bend * (bends + 64))) {
      by_sampling = sampled.go_on(8 * obstacles.looks, keep_watch);
      next_turn = 2 * obstacles.looks;
    }
    return !by_sampling && (obstacles.looks < patience || fits());
  });
  if (by_sampling) way = std::move(*by_sampling);
  if (way.empty()) return std::nullopt;
  Waypoints found = waypoints_of(obstacles, start, way);
  // At an exact fit, the clearance has the last word.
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
                                         .style = {0},
                                         .order = drawing.highest_order() + 1 + side,
                                         .layer = layer});
  drawing.exchange(edit);
  return drawing;
}

std::vector<SegmentId> wall_ids(const Drawing& drawing) {
  std::vector<SegmentId> ids = drawing.visible_ids();
  if (!has_only_walls(drawing))
    std::erase_if(ids, [&](SegmentId id) { return !is_a_wall(drawing, id); });
  return ids;
}

}  // namespace linepick
