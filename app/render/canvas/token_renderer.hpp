// Renders three overlays for the token, a disc that the user moves among the lines, which act as
// walls: a tint on the floor (the area that the token can reach), a highlight on the walls that cut
// it off from its goal, and its route.
#pragma once

#include <memory>

#include <linepick/editor/jobs/route_and_floor.hpp>

#include "render/textures/async_texture.hpp"
#include "render/textures/cached_texture.hpp"

namespace linepick {

// The editor's background queries, whose latest results are shown.
struct TokenQueries {
  const TokenQuery<ReachableFloor>& floor;
  const TokenQuery<Route>& route;
};

class TokenRenderer {
 public:
  void update(const TokenQueries& queries, const RenderOptions& options,
              const GpuRasterizer& rasterizer, Deadline deadline, const Wake& wake);
  // The tint does not count, since it is painted on another thread.
  bool up_to_date() const { return up_to_date_; }
  const AsyncTexture& floor_tint() const { return floor_tint_; }

  void show_under_lines(const Compositor& compositor, const Camera& camera) const;
  void show_over_lines(const Compositor& compositor, const Camera& camera) const;

 private:
  DisplayList list_blocking_walls() const;
  DisplayList list_route(double zoom) const;

  std::shared_ptr<const ReachableFloor> floor_;
  std::shared_ptr<const Route> route_;
  AsyncTexture floor_tint_;
  CachedTexture blocking_walls_;
  CachedTexture route_texture_;
  bool route_is_current_ = false;  // an outdated route is shown faintly
  bool up_to_date_ = true;
};

}  // namespace linepick
