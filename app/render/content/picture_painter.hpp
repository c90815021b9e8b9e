// Paints a picture as tiles of finished pixels, which travel in the batch among the strokes and the
// fills. They are resampled on the processor (raster/resampler.hpp), so both rasterisers show the
// same, and no picture is too large for a texture.
#pragma once

#include <linepick/raster/resampler.hpp>

#include "render/content/picture_loader.hpp"
#include "render/painting/batch_builder.hpp"

namespace linepick {

class PicturePainter {
 public:
  // `mapping` is that of the picture's own coordinates. `region` is in whole pixels. Returns
  // nothing if the picture cannot be shown, and needs a placeholder.
  static std::optional<PicturePainter> start(const Picture& picture, std::uint8_t opacity,
                                             const RenderOptions& options, const Box& region,
                                             const PixelMapping& mapping);

  bool is_done() const { return !(corner_.y < pixels_.max.y); }
  // Adds at most one tile to the batch.
  void step(BatchBuilder& out);

 private:
  PicturePainter(const Resampler& resampler, const Box& pixels)
      : resampler_(resampler), pixels_(pixels), corner_(pixels.min) {}

  Resampler resampler_;
  Box pixels_;    // all that is to be painted
  Point corner_;  // of the next tile
  std::vector<SharedPart> parts_;
  std::uint8_t opacity_ = 255;
  std::optional<Paper> dims_towards_;
};

}  // namespace linepick
