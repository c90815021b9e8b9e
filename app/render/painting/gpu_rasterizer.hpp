// Draws batches of primitives with OpenGL, using shaders/stroke.vert and shaders/stroke.frag.
#pragma once

#include <array>
#include <deque>
#include <optional>

#include "render/gl.hpp"
#include "render/painting/batch.hpp"

namespace linepick {

// The offscreen layers of one paint job, which stay open from one batch to the next.
struct GpuLayers {
  std::deque<gl::Target> targets;  // those that are not open are transparent
  std::size_t open_count = 0;
  // The targets whose depth buffers have been cleared since the depth indices last started again.
  std::vector<const gl::Target*> with_valid_depth;
};

class GpuRasterizer {
 public:
  // Says what paints big jobs if the driver has no GPU. Only tests want the slower choice.
  enum class Fallback { software_rasterizer, shaders };

  explicit GpuRasterizer(Fallback fallback = Fallback::software_rasterizer);

  // Draws into a region of the target. It waits for the previous batch to finish, but not for this
  // one. So the caller can build the next batch meanwhile, and the GPU is never more than one batch
  // behind when the caller checks its deadline.
  void draw(const PrimitiveBatch& batch, const RenderOptions& options, const Box& region,
            gl::Target& target, GpuLayers& layers) const;
  // Returns whether the driver runs the shaders on the processor, so that they should be avoided.
  bool is_emulated() const { return is_emulated_; }

 private:
  // Returns the simplest program that can draw the batch, and compiles it on first use. Clip planes
  // and fills slow down every stroke, so a batch that has none gets a program without them.
  const gl::ShaderProgram& program_for(const PrimitiveBatch& batch, bool is_distance_field) const;
  void upload(const PrimitiveBatch& batch, const gl::ShaderProgram& program) const;
  void blend_layer(const gl::Target& upper, const gl::Target& lower,
                   const LayerCommand& command) const;

  mutable std::array<std::array<std::optional<gl::ShaderProgram>, 3>, 3> programs_;
  mutable std::optional<gl::ShaderProgram> layer_program_;
  gl::VertexArray vertex_array_;
  gl::Buffer quad_indices_;
  mutable gl::DataTexture primitives_;
  mutable gl::DataTexture clip_planes_;
  mutable gl::DataTexture fill_data_;
  double max_point_size_ = 0;  // in pixels: the largest stroke, with margins, to draw as a point
  bool is_emulated_ = false;
};

}  // namespace linepick
