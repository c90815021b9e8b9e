// Draws batches of primitives with OpenGL, using shaders/stroke.vert and shaders/stroke.frag.
#pragma once

#include <array>

#include "render/gl.hpp"
#include "render/strokes/primitives.hpp"

namespace linepick {

enum class ShaderMode {
  color,
  // Uses the depth buffer to blend only one fragment into each pixel for each `depth_index`, so
  // that a translucent path is no darker where it overlaps itself.
  color_once,
  // Writes the distance to the nearest stroke, for highlights.
  distance_field,
};

class GpuRasterizer {
 public:
  GpuRasterizer();

  // Draws into the bound target. It waits for the previous batch to finish, but not for this one.
  // So the caller can build the next batch meanwhile, and the GPU is never more than one batch
  // behind when the caller checks its deadline. `margin` is how many pixels beyond each stroke are
  // shaded.
  void draw(const PrimitiveBatch& batch, ShaderMode mode, PixelSize target_size,
            double margin) const;
  // Returns whether the driver has no GPU, and runs the shaders on the processor.
  bool is_emulated() const { return is_emulated_; }

 private:
  // Both are indexed by `ShaderMode`. Clipping slows down every stroke in a batch, so a batch that
  // has no clip planes gets a program without it.
  std::array<gl::ShaderProgram, 3> programs_;
  std::array<gl::ShaderProgram, 3> clipping_programs_;
  gl::VertexArray vertex_array_;
  gl::Buffer quad_indices_;
  gl::BufferTexture strokes_;
  gl::BufferTexture clip_planes_;
  double max_point_size_ = 0;  // in pixels: the largest stroke, with margins, to draw as a point
  bool is_emulated_ = false;
};

}  // namespace linepick
