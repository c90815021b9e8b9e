// Draws finished textures on the canvas. Each texture remembers the camera that it was painted
// with, and is moved and scaled to suit the present one. So a pan or a zoom shows at once, before
// anything has been repainted.
#pragma once

#include <cstdint>
#include <optional>

#include "render/gl.hpp"
#include "render/render_options.hpp"

namespace linepick {

// A texture, which belongs to someone else, and what the compositor must know to place it.
struct TextureView {
  const gl::Target* target;  // may be null if `painted` is empty
  RenderOptions options;
  Box painted;  // in the texture's pixels; everything outside it is transparent
};

class Compositor {
 public:
  Compositor();

  // Blends the texture, if there is one, into the current viewport. `clip` is in screen points.
  void show(const std::optional<TextureView>& view, const Camera& camera,
            std::uint8_t opacity = 255, const Box& clip = everywhere) const;
  // Blends the texture in as if it lay under `cover`. The viewport must already show the cover's
  // content, over whatever else it has. Each texture is placed by its own camera.
  void show_under(const std::optional<TextureView>& view, const Camera& camera,
                  const std::optional<TextureView>& cover, const Camera& cover_camera) const;
  // Draws an outline round the lines of a texture that was painted as a distance field.
  void show_highlight(const std::optional<TextureView>& view, const Camera& camera,
                      Color color) const;

 private:
  static constexpr Box everywhere{{-infinity, -infinity}, {infinity, infinity}};

  void draw_quad(const gl::ShaderProgram& program, const TextureView& view, const Camera& camera,
                 Color color, const Box& clip) const;

  gl::ShaderProgram plain_program_;
  gl::ShaderProgram highlight_program_;
  gl::ShaderProgram covered_program_;
  gl::VertexArray no_vertices_;  // OpenGL needs one bound, even for a shader with no attributes
};

}  // namespace linepick
