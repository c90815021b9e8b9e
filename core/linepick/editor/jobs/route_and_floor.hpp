// The background queries for the token's shortest route to its goal, and for its floor, which is
// the area that it can reach. The token is the circle that the user walks among the lines, which
// act as walls.
#pragma once

#include <linepick/editor/jobs/token_query.hpp>
#include <linepick/query/floor/floor.hpp>
#include <linepick/query/route.hpp>

namespace linepick {

// The area that the token can reach from its start. It holds its own copy of the drawing, to which
// the other members refer, so it stays valid after an edit.
struct ReachableFloor {
  ReachableFloor(const Drawing& snapshot, const Token& token, const Progress& progress);

  Drawing drawing;
  SpatialIndex walls;
  std::optional<Floor> floor;  // absent if the token starts in a wall
  // The walls that separate the token from its goal, in paint order. It is empty if none do.
  std::vector<SegmentId> separating_walls;
};

// The first runs while the token has a goal, and the second while the floor is shown.
TokenQuery<Route> route_query(const Workspace& workspace, Wake wake);
TokenQuery<ReachableFloor> floor_query(const Workspace& workspace, Wake wake);

}  // namespace linepick
