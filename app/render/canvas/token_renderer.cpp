#include "render/canvas/token_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <linepick/query/floor/floor.hpp>

#include "render/colors.hpp"

namespace linepick {
namespace {

constexpr double route_width = 2;  // in screen points
constexpr std::uint8_t floor_tint_opacity = 48;
constexpr std::uint8_t outdated_route_opacity = 130;

// The image has one pixel for each screen point. The mask's rows run towards greater y in the
// drawing, so they are flipped if y is up.
Image paint_floor_tint(const ReachableFloor& reached, const Camera& camera,
                       const Progress& progress) {
  const PixelSize size{static_cast<int>(std::lround(camera.viewport.x)),
                       static_cast<int>(std::lround(camera.viewport.y))};
  if (std::min(size.width, size.height) < 1) return {};
  const Raster raster{camera.view().min, 1 / camera.zoom, static_cast<std::size_t>(size.width),
                      static_cast<std::size_t>(size.height)};
  const Mask covered = rasterise_floor(raster, *reached.floor, reached.walls, progress);
  const Color tint = premultiplied(with_alpha(token_color, floor_tint_opacity));
  Image image = Image::clear(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (covered[size.place_of(x, camera.y_up ? size.height - 1 - y : y)] != 0)
        image.at(x, y) = tint;
    }
  }
  return image;
}

}  // namespace

void TokenRenderer::update(const TokenQueries& queries, const RenderOptions& options,
                           const GpuRasterizer& rasterizer, Deadline deadline, const Wake& wake) {
  if (floor_ != queries.floor.shown()) {
    blocking_walls_.reset();
    floor_ = queries.floor.shown();
    const auto paint = [reached = floor_](const Camera& camera, const Progress& progress) {
      return paint_floor_tint(*reached, camera, progress);
    };
    floor_tint_.set_paint(floor_ && floor_->floor ? AsyncTexture::Paint(paint) : nullptr);
  }
  if (std::exchange(route_, queries.route.shown()) != route_) route_texture_.reset();
  route_is_current_ = queries.route.is_current();

  // A flat tint does not need the full resolution of a dense screen.
  Camera in_points = options.camera;
  in_points.pixels_per_point = 1;
  floor_tint_.update(in_points, wake);

  const bool is_blocked = floor_ && !floor_->separating_walls.empty();
  if (is_blocked) {
    const auto list = [this](const Box&) { return list_blocking_walls(); };
    blocking_walls_.update(options.for_highlight(), list, rasterizer, deadline);
  }
  if (route_) {
    const auto list = [&](const Box&) { return list_route(options.camera.zoom); };
    // With no paper in the options, the route keeps its exact colour.
    route_texture_.update(RenderOptions{options.camera}, list, rasterizer, deadline);
  }
  up_to_date_ =
      (!is_blocked || blocking_walls_.up_to_date()) && (!route_ || route_texture_.up_to_date());
}

void TokenRenderer::show_under_lines(const Compositor& compositor, const Camera& camera) const {
  compositor.show(floor_tint_.view(), camera);
}

void TokenRenderer::show_over_lines(const Compositor& compositor, const Camera& camera) const {
  compositor.show_highlight(blocking_walls_.view(), camera, miss_color);
  compositor.show(route_texture_.view(), camera, route_is_current_ ? 255 : outdated_route_opacity);
}

DisplayList TokenRenderer::list_blocking_walls() const {
  return list_by_id(PathContext(floor_->drawing), floor_->separating_walls.size(),
                    [reached = floor_](std::size_t i) { return reached->separating_walls[i]; });
}

DisplayList TokenRenderer::list_route(double zoom) const {
  const Style style{.width = route_width / zoom, .color = token_color};
  return {nullptr, route_->points.size() - 1,
          [route = route_, style](std::size_t i, DisplaySegment& item) {
            item = {{Segment{route->points[i], route->points[i + 1], style}}};
            return true;
          }};
}

}  // namespace linepick
