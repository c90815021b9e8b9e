#include "render/snapshot.hpp"

#include <stb_image_write.h>

#include <linepick/model/limits.hpp>
#include <linepick/platform/desktop/signals.hpp>
#include <linepick/platform/disk.hpp>

#include "render/backdrop_painter.hpp"
#include "render/paper.hpp"

namespace linepick {
namespace {

Camera framing(const Drawing& drawing, const Box& backdrop, int size) {
  const auto& page = drawing.properties().page;
  Box box = page ? page->box() : visible_bounds(drawing);
  if (!page) box.include(backdrop);
  if (box.empty() || length(box.size()) == 0)
    box = box.empty() ? Box{{0, 0}, {1, 1}} : box.grown(1);
  if (!page) box = box.grown(length(box.size()) / 100);

  const double zoom = size / std::max(box.size().x, box.size().y);
  const Point pixels{std::max(std::round(box.size().x * zoom), 1.0),
                     std::max(std::round(box.size().y * zoom), 1.0)};
  return {box.centre(), zoom, pixels, 1, drawing.properties().y_up};
}

// Both are premultiplied.
Color laid_on(Color under, Color ink) {
  const auto over = [&](std::uint8_t Color::* channel) {
    return static_cast<std::uint8_t>(
        std::min(ink.*channel + (under.*channel * (255 - ink.alpha) + 127) / 255, 255));
  };
  return {over(&Color::red), over(&Color::green), over(&Color::blue)};
}

Image picture_of(const Drawing& drawing, int size, const Source* source) {
  const Paper paper = paper_for(drawing);
  const BackdropPainter painter(source != nullptr ? backdrop_of(*source, drawing, legible_on(paper))
                                                  : Backdrop{});
  const Camera camera = framing(drawing, painter.bounds(), size);
  const Image backdrop = painter.paint(camera);
  Image image = render(drawing, camera);
  const Color page = colors_of(paper).page;
  for (std::size_t i = 0; i < image.pixels.size(); ++i)
    image.pixels[i] = laid_on(backdrop.pixels.empty() ? page : laid_on(page, backdrop.pixels[i]),
                              image.pixels[i]);
  return image;
}

}  // namespace

Image read_pixels(const gl::Target& target) {
  const auto [width, height] = target.size();
  Image image{target.size(), std::vector<Color>(static_cast<std::size_t>(width) *
                                                static_cast<std::size_t>(height))};
  target.bind(target.size().box());
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  return image;
}

Image render(const Drawing& drawing, const Camera& camera) {
  const Look look{camera};
  const std::vector<SegmentId> ids = drawing.visible_ids();
  gl::Target target(look.size());
  const auto all = std::make_shared<Surroundings>(drawing);
  const auto fetch = [&](std::size_t i, ShownLine& line) {
    all->fetch(ids[i], line);
    return true;
  };
  PaintJob job({all, ids.size(), fetch}, look, look.size().box());
  job.advance(Painter(), target, Deadline::max());
  return read_pixels(target);
}

void write_png(const std::filesystem::path& path, const Drawing& drawing, int size,
               const Source* source) {
  std::string bytes;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                          static_cast<std::size_t>(count));
  };
  try {
    const Image image = picture_of(drawing, size, source);
    if (stbi_write_png_to_func(append, &bytes, image.size.width, image.size.height, 4,
                               image.pixels.data(), 0) == 0) {
      throw Error("there is not enough memory");
    }
    const HeldSignals until_it_is_written;
    write_bytes(path, bytes);
  } catch (const Error& error) {
    throw Error(path.string() + ": " + error.what());
  }
}

}  // namespace linepick
