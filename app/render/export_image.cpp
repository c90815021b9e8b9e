#include "render/export_image.hpp"

#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/model/setup/setup.hpp>

#include "render/backdrop_rasterizer.hpp"
#include "render/canvas/underlay_renderer.hpp"
#include "render/colors.hpp"

namespace linepick {
namespace {

// OpenGL may have no larger texture.
constexpr int tile_side = 4096;

// Both are premultiplied.
Color laid_on(Color under, Color ink) {
  const auto over = [&](std::uint8_t Color::* channel) {
    return static_cast<std::uint8_t>(
        std::min(ink.*channel + (under.*channel * (255 - ink.alpha) + 127) / 255, 255));
  };
  return {over(&Color::red), over(&Color::green), over(&Color::blue)};
}

void lay_on(Image& image, const Image& tile, int left, int top) {
  for (int y = 0; y < tile.size.height; ++y) {
    for (int x = 0; x < tile.size.width; ++x)
      image.at(left + x, top + y) = laid_on(image.at(left + x, top + y), tile.at(x, y));
  }
}

// Each tile of it is painted by itself.
void lay_on(Image& image, const Camera& camera, const std::function<Image(const Camera&)>& paint) {
  for (int top = 0; top < image.size.height; top += tile_side) {
    for (int left = 0; left < image.size.width; left += tile_side) {
      const Point corner = PixelSize{left, top}.box().max;
      const Box pixels =
          Box{corner, corner + Point{tile_side, tile_side}}.overlap(image.size.box());
      lay_on(
          image,
          paint({camera.to_drawing(pixels.centre()), camera.zoom, pixels.size(), 1, camera.y_up}),
          left, top);
    }
  }
}

// The drawing's own, or else in round numbers. Its lines are a pixel wide.
void rule(Image& image, const Drawing& drawing, const Camera& camera, Color color) {
  const double spacing = std::max(camera.viewport.x, camera.viewport.y) / 60;
  const Grid grid = grid_to_show(drawing, camera.zoom, std::max(spacing, 16.0));
  // A line that runs exactly between two pixels goes into the second.
  const auto has_a_line = [&](int pixel, double Point::* axis) {
    const auto count_at = [&](int edge) {
      return std::floor(grid.count_at(camera.to_drawing({edge - 1e-3, edge - 1e-3}).*axis, axis));
    };
    return count_at(pixel) != count_at(pixel + 1);
  };
  std::vector<bool> columns;
  columns.reserve(static_cast<std::size_t>(image.size.width));
  for (int x = 0; x < image.size.width; ++x) columns.push_back(has_a_line(x, &Point::x));
  for (int y = 0; y < image.size.height; ++y) {
    const bool is_a_row = has_a_line(y, &Point::y);
    for (int x = 0; x < image.size.width; ++x) {
      if (is_a_row || columns[static_cast<std::size_t>(x)])
        image.at(x, y) = laid_on(image.at(x, y), color);
    }
  }
}

}  // namespace

Image read_pixels(const gl::Target& target) {
  Image image = Image::clear(target.size());
  const auto [width, height] = image.size;
  target.bind(target.size().box());
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  return image;
}

Image render(const Drawing& drawing, const Camera& camera) {
  const RenderOptions options{camera};
  const std::vector<SegmentId> ids = drawing.visible_ids();
  gl::Target target(options.size());
  const auto all = std::make_shared<PathContext>(drawing);
  const auto fetch = [&](std::size_t i, DisplaySegment& line) {
    all->fetch(ids[i], line);
    return true;
  };
  PaintJob job({all, ids.size(), fetch}, options, options.size().box());
  job.advance(GpuRasterizer(), target, Deadline::max());
  return read_pixels(target);
}

Image render_image(const Drawing& drawing, const ImageRequest& request) {
  const Paper paper = paper_for(drawing);
  const BackdropRasterizer backdrop(request.source != nullptr
                                        ? backdrop_of(*request.source, drawing, legible_on(paper))
                                        : Backdrop{});
  const Camera camera = request.framing(backdrop.bounds());
  Image image = Image::clear(RenderOptions{camera}.size());
  std::ranges::fill(image.pixels, colors_of(paper).page);

  if (const auto& underlay = drawing.setup().underlay; underlay && request.has_underlay) {
    const Pyramid picture(decode_picture(*underlay));
    lay_on(image, camera,
           [&](const Camera& tile) { return view_of(picture, underlay->place, tile); });
  }
  lay_on(image, camera, [&](const Camera& tile) { return backdrop.paint(tile); });
  if (request.has_grid)
    rule(image, drawing, camera, premultiplied(faded(colors_of(paper).guide, 64)));
  if (request.has_lines)
    lay_on(image, camera, [&](const Camera& tile) { return render(drawing, tile); });
  return image;
}

}  // namespace linepick
