// Keeps the token's route, and the floor that it can reach, up to date in the background.
#pragma once

#include <linepick/editor/jobs/following_query.hpp>
#include <linepick/query/floor/floor.hpp>
#include <linepick/query/route.hpp>

namespace linepick {

// From the token's start. It has its own copy of the drawing, which the rest refers to.
struct ReachedFloor {
  ReachedFloor(const Drawing& snapshot, const Token& token, const Progress& progress);

  Drawing drawing;
  SpatialIndex walls;
  std::optional<Floor> floor;      // absent if the token starts in a wall
  std::vector<SegmentId> sealing;  // in paint order; none unless they keep it from its goal
};

FollowingQuery<Route> route_query(const Workspace& workspace, Wake wake);
FollowingQuery<ReachedFloor> floor_query(const Workspace& workspace, Wake wake);

}  // namespace linepick
