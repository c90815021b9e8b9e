// Shows kept pictures in the current viewport, as a camera sees them now.
#pragma once

#include "render/textures/cached_texture.hpp"

namespace linepick {

class Compositor {
 public:
  Compositor();

  // `ring` is the colour that an outline is shown in.
  void show(const CachedTexture& picture, const Camera& camera, Color ring = {}) const {
    show(picture.view(), camera, ring);
  }
  // Only the opacity counts, of a picture that is no outline. `part` is of the screen.
  void show(const std::optional<CachedTexture::View>& view, const Camera& camera, Color tint,
            const Box& part = Box::around({}, {}).grown(infinity)) const;

 private:
  gl::ShaderProgram plain_;
  gl::ShaderProgram rings_;
  gl::VertexArray no_vertices_;
};

}  // namespace linepick
