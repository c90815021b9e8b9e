// Paints strokes in memory, as shaders/stroke.frag does. With no GPU, the driver takes ten
// times as long to set up a small stroke as it takes to shade one here.
#pragma once

#include "render/strokes/gpu_rasterizer.hpp"

namespace linepick {

class SoftwareRasterizer {
 public:
  // It starts out transparent. The region is in whole pixels.
  explicit SoftwareRasterizer(const Box& region);

  // As with `ShaderMode::ink`.
  void draw(const PrimitiveBatch& batch);
  // In the place of what is there. The part is in whole pixels, and in the region.
  void copy_to(const gl::Target& target, const Box& part) const;

 private:
  Box region_;
  std::size_t stride_;
  std::vector<std::uint32_t> pixels_;  // each has the bytes of a premultiplied Color
};

}  // namespace linepick
