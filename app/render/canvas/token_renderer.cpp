#include "render/canvas/token_renderer.hpp"

#include <linepick/query/floor/floor.hpp>

#include "render/colors.hpp"

namespace linepick {
namespace {

// One of its pixels is a point, however fine the screen is.
Image tint_of(const ReachedFloor& reached, const Camera& camera, const Progress& progress) {
  const PixelSize size{static_cast<int>(std::lround(camera.viewport.x)),
                       static_cast<int>(std::lround(camera.viewport.y))};
  if (std::min(size.width, size.height) < 1) return {};
  const Raster raster{camera.view().min, 1 / camera.zoom, static_cast<std::size_t>(size.width),
                      static_cast<std::size_t>(size.height)};
  const Mask covered = rasterise_floor(raster, *reached.floor, reached.walls, progress);
  const Color tint = premultiplied(faded(token_color, 48));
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

void TokenRenderer::update(const TokenQueries& token, const RenderOptions& options,
                           const GpuRasterizer& rasterizer, Deadline deadline, const Wake& wake) {
  if (floor_ != token.floor.shown()) {
    sealing_.reset();
    floor_ = token.floor.shown();
    const auto paint = [reached = floor_](const Camera& camera, const Progress& progress) {
      return tint_of(*reached, camera, progress);
    };
    tint_.show(floor_ && floor_->floor ? AsyncTexture::Paint(paint) : nullptr);
  }
  if (std::exchange(route_, token.route.shown()) != route_) route_picture_.reset();
  route_is_current_ = token.route.is_current();

  Camera in_points = options.camera;
  in_points.pixels_per_point = 1;
  tint_.update(in_points, wake);
  const bool is_sealed = floor_ && !floor_->sealing.empty();
  if (is_sealed)
    sealing_.paint(
        {options.camera, true, Paper::automatic, options.outline_view},
        [this](const Box&) { return sealing_lines(); }, rasterizer, deadline);
  if (route_)
    route_picture_.paint(
        {options.camera}, [&](const Box&) { return route_lines(options.camera.zoom); }, rasterizer,
        deadline);
  is_painted_ = (!is_sealed || sealing_.up_to_date()) && (!route_ || route_picture_.up_to_date());
}

void TokenRenderer::show_floor(const Compositor& compositor, const Camera& camera) const {
  compositor.show(tint_.view(), camera, {});
}

void TokenRenderer::show_the_rest(const Compositor& compositor, const Camera& camera) const {
  compositor.show(sealing_, camera, miss_color);
  compositor.show(route_picture_, camera, faded({}, route_is_current_ ? 255 : 130));
}

DisplayList TokenRenderer::sealing_lines() const {
  const auto around = std::make_shared<PathContext>(floor_->drawing);
  return {around, floor_->sealing.size(),
          [reached = floor_, around](std::size_t i, DisplaySegment& line) {
            around->fetch(reached->sealing[i], line);
            return true;
          }};
}

DisplayList TokenRenderer::route_lines(double zoom) const {
  constexpr double width = 2;  // points
  return {std::make_shared<PathContext>(no_drawing_), route_->points.size() - 1,
          [route = route_, zoom](std::size_t i, DisplaySegment& line) {
            line = {{Segment{route->points[i],
                             route->points[i + 1],
                             {.width = width / zoom, .color = token_color}}}};
            return true;
          }};
}

}  // namespace linepick
