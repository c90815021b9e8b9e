#include "render/content/picture_painter.hpp"

#include "render/colors.hpp"
#include "render/gl.hpp"

namespace linepick {
namespace {

constexpr double picture_tile_side = 64;

// Returns what is painted where a picture has not been decoded yet.
PicturePart pale_box() {
  const PixelSize size{1, 1};
  return {PartPlan(size, {}), {size, {premultiplied(placeholder_fill)}}, unit_square};
}

}  // namespace

std::optional<PicturePainter> PicturePainter::start(const Picture& picture, std::uint8_t opacity,
                                                    const RenderOptions& options, const Box& region,
                                                    const PixelMapping& mapping) {
  const auto from_target = mapping.through(Transform::onto(picture.place)).inverse();
  const Box shown = mapping.bounds_of(picture.window);
  PicturePainter painter(Resampler(picture, from_target.value_or(Transform{})),
                         gl::whole_pixels(shown).overlap(region));
  // The view is of the whole target, so that repainting a part of that needs no other decoding.
  const PictureView view = painter.resampler_.view_for(options.size().box());
  if (!from_target || view.area.empty()) painter.pixels_ = {};
  if (painter.is_done()) return painter;

  if (options.pictures != nullptr) {
    auto parts = options.pictures->find(
        picture, view, Box::around(options.to_drawing(shown.min), options.to_drawing(shown.max)));
    if (!parts) return std::nullopt;
    painter.parts_ = std::move(*parts);
  }
  painter.opacity_ = opacity;
  if (options.dims_all_but_lines) painter.dims_towards_ = options.paper;
  return painter;
}

void PicturePainter::step(BatchBuilder& out) {
  const Box tile =
      Box{corner_, corner_ + Point{picture_tile_side, picture_tile_side}}.overlap(pixels_);
  corner_ =
      tile.max.x < pixels_.max.x ? Point{tile.max.x, tile.min.y} : Point{pixels_.min.x, tile.max.y};
  const Box needed = resampler_.view_for(tile).area;
  if (needed.empty()) return;
  const auto part = std::ranges::find_if(
      parts_, [&](const SharedPart& one) { return one->area.overlap(needed) == needed; });
  Image image = part != parts_.end() ? resampler_.resample(**part, tile)
                                     : resampler_.resample(pale_box(), tile);
  if (dims_towards_) dim(image, *dims_towards_);
  out.add(image, tile, opacity_);
}

}  // namespace linepick
