#include "render/export_image.hpp"

#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>

#include "render/canvas/underlay_renderer.hpp"
#include "render/colors.hpp"
#include "render/painting/paint_job.hpp"

namespace linepick {
namespace {

// A larger image is painted in tiles, since OpenGL may not allow a larger texture.
constexpr int tile_side = 4096;

// Both colours are premultiplied. `under` must be opaque, and so is the result.
Color blend_over(Color under, Color ink) {
  const auto over = [&](std::uint8_t Color::* channel) {
    return static_cast<std::uint8_t>(
        std::min(ink.*channel + (under.*channel * (255 - ink.alpha) + 127) / 255, 255));
  };
  return {over(&Color::red), over(&Color::green), over(&Color::blue)};
}

void blend_tile(Image& image, const Image& tile, int left, int top) {
  for (int y = 0; y < tile.size.height; ++y) {
    for (int x = 0; x < tile.size.width; ++x)
      image.at(left + x, top + y) = blend_over(image.at(left + x, top + y), tile.at(x, y));
  }
}

// Calls `paint` with a camera for each tile, and blends what it returns over the image.
void paint_tiled(Image& image, const Camera& camera,
                 const std::function<Image(const Camera&)>& paint) {
  for (int top = 0; top < image.size.height; top += tile_side) {
    for (int left = 0; left < image.size.width; left += tile_side) {
      const Point corner = PixelSize{left, top}.box().max;
      const Box pixels =
          Box{corner, corner + Point{tile_side, tile_side}}.overlap(image.size.box());
      const Camera tile{camera.to_drawing(pixels.centre()), camera.zoom, pixels.size(), 1,
                        camera.y_up};
      blend_tile(image, paint(tile), left, top);
    }
  }
}

// Draws the drawing's own grid, or else one with a round spacing, in lines that are a pixel wide.
void draw_grid(Image& image, const Drawing& drawing, const Camera& camera, Color color) {
  // A round spacing is at least 16 pixels, and gives at most 60 cells on the longer side.
  const double min_spacing = std::max(std::max(camera.viewport.x, camera.viewport.y) / 60, 16.0);
  const Grid grid = grid_to_show(drawing, camera.zoom, min_spacing);
  // A pixel has a line if its two edges are in different cells. The edges are shifted slightly, so
  // that a line exactly between two pixels goes into the second.
  const auto has_grid_line = [&](int pixel, double Point::* axis) {
    const auto cell_at = [&](int edge) {
      return std::floor(grid.count_at(camera.to_drawing({edge - 1e-3, edge - 1e-3}).*axis, axis));
    };
    return cell_at(pixel) != cell_at(pixel + 1);
  };
  std::vector<bool> columns;
  columns.reserve(static_cast<std::size_t>(image.size.width));
  for (int x = 0; x < image.size.width; ++x) columns.push_back(has_grid_line(x, &Point::x));
  for (int y = 0; y < image.size.height; ++y) {
    const bool row_has_line = has_grid_line(y, &Point::y);
    for (int x = 0; x < image.size.width; ++x) {
      if (row_has_line || columns[static_cast<std::size_t>(x)])
        image.at(x, y) = blend_over(image.at(x, y), color);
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

Image render_with(const Drawing& drawing, RenderOptions options, const GpuRasterizer& rasterizer) {
  gl::Target target(options.size());
  PictureLoader pictures;
  if (options.pictures == nullptr) options.pictures = &pictures;
  PaintJob job(list_whole_drawing(drawing), options, options.size().box());
  job.advance(rasterizer, target, Deadline::max());
  return read_pixels(target);
}

Image render(const Drawing& drawing, const Camera& camera) {
  return render_with(drawing, {camera}, GpuRasterizer());
}

Image render_image(const Drawing& drawing, const ImageRequest& request) {
  const Paper paper = choose_paper(drawing);
  const Camera& camera = request.camera;
  Image image = Image::clear(RenderOptions{camera}.size());
  std::ranges::fill(image.pixels, colors_of(paper).page);

  const auto& underlay = drawing.setup().underlay;
  const bool has_underlay = underlay && request.has_underlay;
  const GpuRasterizer rasterizer;
  PictureLoader pictures;
  RenderOptions options{
      .omits_background = has_underlay,
      .content =
          request.has_lines ? RenderOptions::Content::everything : RenderOptions::Content::fills,
      // Dark paper is chosen for the sake of the lines, and must not make black text vanish.
      .text_paper = paper == Paper::dark && !has_underlay ? paper : Paper::automatic,
      .pictures = &pictures};
  const auto paint = [&](const Drawing& painted) {
    paint_tiled(image, camera, [&](const Camera& tile) {
      options.camera = tile;
      return render_with(painted, options, rasterizer);
    });
  };
  const auto add_grid = [&] {
    if (request.has_grid)
      draw_grid(image, drawing, camera, premultiplied(with_alpha(colors_of(paper).guide, 64)));
  };

  if (has_underlay) {
    paint(drawing_of_underlay(*underlay, drawing.properties().y_up));
    // This picture was asked for by name, so a placeholder will not do.
    if (const auto faults = pictures.take_faults(); !faults.empty()) throw Error(faults.front());
  }
  // The grid goes under plain lines, but fills and pictures would hide it.
  const bool has_fills =
      count_fills(drawing) > 0 || count_content(drawing, drawing.paint_order()).pictures > 0;
  if (!has_fills) add_grid();
  if (request.has_lines || has_shapes(drawing)) paint(drawing);
  if (has_fills) add_grid();
  if (request.report_fault) std::ranges::for_each(pictures.take_faults(), request.report_fault);
  return image;
}

}  // namespace linepick
