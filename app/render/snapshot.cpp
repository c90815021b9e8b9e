#include "render/snapshot.hpp"

#include <stb_image_write.h>

#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/platform/desktop/signals.hpp>
#include <linepick/platform/disk.hpp>

#include "render/paper.hpp"

namespace linepick {
namespace {

Camera framing(const Drawing& drawing, int size) {
  const auto& page = drawing.properties().page;
  Box box = page ? page->box() : visible_bounds(drawing);
  if (box.empty() || length(box.size()) == 0)
    box = box.empty() ? Box{{0, 0}, {1, 1}} : box.grown(1);
  if (!page) box = box.grown(length(box.size()) / 100);

  const double zoom = size / std::max(box.size().x, box.size().y);
  const Point pixels{std::max(std::round(box.size().x * zoom), 1.0),
                     std::max(std::round(box.size().y * zoom), 1.0)};
  return {box.centre(), zoom, pixels, 1, drawing.properties().y_up};
}

void lay_on(Color paper, Image& image) {
  for (Color& pixel : image.pixels) {
    const auto over = [&](std::uint8_t ink, std::uint8_t under) {
      return static_cast<std::uint8_t>(
          std::min(ink + (under * (255 - pixel.alpha) + 127) / 255, 255));
    };
    pixel = {over(pixel.red, paper.red), over(pixel.green, paper.green),
             over(pixel.blue, paper.blue)};
  }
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
  PaintJob job({ids.size(), [&](std::size_t i) { return detail::span_of(drawing, ids[i]); }}, look,
               look.size().box());
  job.advance(Painter(), target, Deadline::max());
  return read_pixels(target);
}

void write_png(const std::filesystem::path& path, const Drawing& drawing, int size) {
  Image image = render(drawing, framing(drawing, size));
  lay_on(colors_of(paper_for(drawing)).page, image);

  std::string bytes;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                          static_cast<std::size_t>(count));
  };
  try {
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
