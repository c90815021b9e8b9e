#include <linepick/editor/jobs/route_and_floor.hpp>

#include <linepick/query/floor/separating_walls.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {

ReachableFloor::ReachableFloor(const Drawing& snapshot, const Token& token,
                               const Progress& progress)
    : drawing(with_map_edge(snapshot)) {
  const std::vector<SegmentId> ids = wall_ids(drawing);
  walls = SpatialIndex(drawing.view(), ids);
  if (Walls(walls).is_in_a_wall({token.start, token.radius})) return;
  progress(0);
  // The floor is bounded by the walls, and by the gaps between them that are too narrow for the
  // token.
  const WallTree tree(drawing.view(), ids);
  const Point goal = token.goal.value_or(token.start);
  const NarrowGaps narrow_gaps =
      find_narrow_gaps(tree, token.radius, std::array{token.start, goal}, progress);
  floor.emplace(tree, narrow_gaps, Circle{token.start, token.radius});
  if (floor->reaches(goal)) return;
  separating_walls = find_separating_walls(tree, narrow_gaps, token.start, goal);
  drawing.sort_by_paint_order(separating_walls);
}

TokenQuery<Route> route_query(const Workspace& workspace, Wake wake) {
  const auto has_a_goal = [](const Workspace& current) {
    return current.properties().token->goal.has_value();
  };
  const auto find = [](const Drawing& snapshot, const Token& token, const Progress& progress) {
    const Drawing drawing = with_map_edge(snapshot);
    const SpatialIndex walls(drawing.view(), wall_ids(drawing));
    auto found = route(walls, {token.start, token.radius}, *token.goal, progress);
    return found ? std::make_shared<const Route>(std::move(*found)) : nullptr;
  };
  return {workspace, std::move(wake), has_a_goal, find};
}

TokenQuery<ReachableFloor> floor_query(const Workspace& workspace, Wake wake) {
  const auto is_shown = [](const Workspace& current) { return current.settings.show_floor; };
  const auto survey = [](const Drawing& drawing, const Token& token, const Progress& progress) {
    return std::make_shared<const ReachableFloor>(drawing, token, progress);
  };
  return {workspace, std::move(wake), is_shown, survey};
}

}  // namespace linepick
