// Draws primitives into memory, with the same shading code as the GPU. It is for machines that have
// no GPU, where the OpenGL driver takes ten times as long to set up a small stroke as this takes to
// draw it.
//
// It walks each stroke's bounding box by scanlines, narrowed to the stroke where that is slanted,
// and shades eight pixels at a time in a loop that the compiler vectorises. A fill's tile is also
// walked by scanlines: each edge marks where it changes the samples' winding numbers, and the
// pixels between those places are painted as spans of one coverage.
#pragma once

#include <cstdint>
#include <vector>

#include "render/gl.hpp"
#include "render/painting/batch.hpp"

namespace linepick {

class SoftwareRasterizer {
 public:
  // Allocates transparent pixels for a region of the target, which must be in whole pixels.
  explicit SoftwareRasterizer(const Box& region);

  // Gives the same result as `GpuRasterizer`, but cannot draw a distance field.
  void draw(const PrimitiveBatch& batch);
  // Overwrites a part of the target, which must be in whole pixels and inside the region.
  void copy_to(const gl::Target& target, const Box& part) const;

 private:
  using Pixels = std::vector<std::uint32_t>;  // each has the bytes of a premultiplied Color

  void obey(const LayerCommand& command);

  Box region_;
  std::size_t stride_;          // padded, since a block may run past the end of a row
  std::vector<Pixels> layers_;  // the first is the result; those above `top_` are transparent
  std::size_t top_ = 0;
  std::vector<std::int32_t> depths_;  // empty until a batch tests depth
};

}  // namespace linepick
