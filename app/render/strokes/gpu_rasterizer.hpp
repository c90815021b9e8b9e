// Draws strokes into a target, in the order given, a batch at a time.
#pragma once

#include <array>
#include <vector>

#include "render/gl.hpp"
#include "render/strokes/primitives.hpp"

namespace linepick {

enum class ShaderMode {
  ink,
  once,   // ink, through the depth buffer: each pixel takes one fragment for each `depth`
  field,  // nearness to the ink, from which rings are made
};

struct PrimitiveBatch {
  static constexpr std::size_t most_strokes = 4096;
  static constexpr std::size_t most_cuts = (UINT16_MAX + 1) / StrokeInstance::first_cuts;

  std::vector<StrokeInstance> strokes;
  std::vector<ClipPlanes> clip_planes{1};  // the first cut nothing off

  bool is_full() const { return strokes.size() == most_strokes || clip_planes.size() == most_cuts; }
  void clear() {
    strokes.clear();
    clip_planes.resize(1);
  }
  void give_cuts(StrokeInstance& stroke, const ClipPlanes& its) {
    stroke.flags |= static_cast<std::uint16_t>(clip_planes.size() * StrokeInstance::first_cuts);
    clip_planes.push_back(its);
  }
};

class GpuRasterizer {
 public:
  GpuRasterizer();

  // Waits for the batch before, but not for this one: the next can be made ready meanwhile, and
  // the clock still tells what they cost.
  void draw(const PrimitiveBatch& batch, ShaderMode brush, PixelSize picture_size,
            double margin) const;
  // Whether the driver has no GPU, and runs the shaders on the processor.
  bool is_in_software() const { return is_in_software_; }

 private:
  // For each brush. Cuts cost time in every stroke, so a batch with none has a program without.
  std::array<gl::ShaderProgram, 3> programs_;
  std::array<gl::ShaderProgram, 3> cutting_programs_;
  gl::VertexArray vertex_array_;
  gl::Buffer corners_;
  gl::Buffer strokes_;
  gl::Texture strokes_view_;
  gl::Buffer cuts_;
  gl::Texture cuts_view_;
  double largest_point_ = 0;
  bool is_in_software_ = false;
};

}  // namespace linepick
