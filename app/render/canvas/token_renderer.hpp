// What the token's way adds to the canvas: the floor that it can reach, the walls that seal it off,
// and its route.
#pragma once

#include <linepick/editor/jobs/background_way.hpp>

#include "render/textures/async_texture.hpp"
#include "render/textures/compositor.hpp"

namespace linepick {

struct TokenQueries {
  const FollowingQuery<ReachedFloor>& floor;
  const FollowingQuery<Route>& route;
};

class TokenRenderer {
 public:
  void update(const TokenQueries& token, const RenderOptions& options,
              const GpuRasterizer& rasterizer, Deadline deadline, const Wake& wake);
  bool up_to_date() const { return is_painted_; }
  const AsyncTexture& tint() const { return tint_; }

  // Under the lines, and over them.
  void show_floor(const Compositor& compositor, const Camera& camera) const;
  void show_the_rest(const Compositor& compositor, const Camera& camera) const;

 private:
  DisplayList sealing_lines() const;
  DisplayList route_lines(double zoom) const;

  std::shared_ptr<const ReachedFloor> floor_;
  std::shared_ptr<const Route> route_;
  const Drawing no_drawing_;  // for the route to be in
  AsyncTexture tint_;
  CachedTexture sealing_;
  CachedTexture route_picture_;
  bool route_is_current_ = false;
  bool is_painted_ = true;
};

}  // namespace linepick
