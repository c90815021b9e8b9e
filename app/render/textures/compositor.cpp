#include "render/textures/compositor.hpp"

#include "resources.hpp"

namespace linepick {
namespace {

void set_share(const gl::ShaderProgram& program, const char* uniform, const Box& part,
               Point whole) {
  program.set(uniform, {part.min.x / whole.x, part.min.y / whole.y, part.max.x / whole.x,
                        part.max.y / whole.y});
}

// From one camera's screen to another's, without a detour through the drawing's large numbers.
Box seen_again(const Box& box, const Camera& from, const Camera& to) {
  const Point shift = to.to_screen(from.centre);
  const double scale = to.zoom / from.zoom;
  return {(box.min - from.viewport / 2) * scale + shift,
          (box.max - from.viewport / 2) * scale + shift};
}

}  // namespace

Compositor::Compositor()
    : plain_(resources::composite_vertex_shader(), resources::composite_fragment_shader(),
             {"PLAIN"}),
      rings_(resources::composite_vertex_shader(), resources::composite_fragment_shader(),
             {"RINGS"}) {}

void Compositor::show(const std::optional<CachedTexture::View>& view, const Camera& camera,
                      Color tint, const Box& part) const {
  if (!view || view->painted.empty()) return;
  const Camera& then = view->options.camera;
  const Box painted{view->painted.min / then.pixels_per_point,
                    view->painted.max / then.pixels_per_point};
  const Box target =
      seen_again(painted, then, camera).overlap({{0, 0}, camera.viewport}).overlap(part);
  if (target.empty()) return;

  const gl::ShaderProgram& program = view->options.rings ? rings_ : plain_;
  program.use();
  set_share(program, "source", seen_again(target, camera, then), then.viewport);
  set_share(program, "target", target, camera.viewport);
  program.set("ring_color", {tint.red / 255.0, tint.green / 255.0, tint.blue / 255.0});
  program.set("opacity", {tint.alpha / 255.0});
  program.set("margin", {view->options.margin()});

  const GLint filter = then.zoom == camera.zoom ? GL_NEAREST : GL_LINEAR;
  glBindTexture(GL_TEXTURE_2D, view->target->texture());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);

  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace linepick
