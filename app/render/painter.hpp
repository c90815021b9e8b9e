// Draws strokes into a target, in the order given, a batch at a time.
#pragma once

#include <array>
#include <span>

#include "render/gl.hpp"
#include "render/stroke.hpp"

namespace linepick {

enum class Brush {
  ink,
  once,   // ink, through the depth buffer: each pixel takes one fragment for each `depth`
  field,  // nearness to the ink, from which outlines are made
};

class Painter {
 public:
  static constexpr std::size_t most_strokes = 4096;

  Painter();

  // Waits for the batch before, but not for this one: the next can be made ready meanwhile, and
  // the clock still tells what they cost.
  void draw(std::span<const Stroke> strokes, Brush brush, gl::Size picture_size,
            double margin) const;

 private:
  std::array<gl::Program, 3> programs_;
  gl::VertexArray vertex_array_;
  gl::Buffer corners_;
  gl::Buffer strokes_;
  gl::Texture strokes_view_;
  double largest_point_ = 0;
};

}  // namespace linepick
