#include "render/textures/compositor.hpp"

#include "resources.hpp"

namespace linepick {
namespace {

gl::ShaderProgram compile_composite_program(std::string_view define) {
  return {resources::composite_vertex_shader(), resources::composite_fragment_shader(), {define}};
}

// Sets a uniform to a rectangle, in fractions of `whole`.
void set_rectangle(const gl::ShaderProgram& program, const char* uniform, const Box& part,
                   Point whole) {
  program.set(uniform, {part.min.x / whole.x, part.min.y / whole.y, part.max.x / whole.x,
                        part.max.y / whole.y});
}

// Maps a box from one camera's screen to another's. Going through the drawing's coordinates would
// lose precision far from the origin.
Box reproject(const Box& box, const Camera& from, const Camera& to) {
  const Point shift = to.to_screen(from.centre);
  const double scale = to.zoom / from.zoom;
  return {(box.min - from.viewport / 2) * scale + shift,
          (box.max - from.viewport / 2) * scale + shift};
}

// A texture that is only moved stays sharp.
void bind_for_showing(const TextureView& view, const Camera& camera) {
  const GLint filter = view.options.camera.zoom == camera.zoom ? GL_NEAREST : GL_LINEAR;
  glBindTexture(GL_TEXTURE_2D, view.target->texture());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

}  // namespace

Compositor::Compositor()
    : plain_program_(compile_composite_program("PLAIN")),
      highlight_program_(compile_composite_program("HIGHLIGHT")),
      covered_program_(compile_composite_program("COVERED")) {}

void Compositor::show(const std::optional<TextureView>& view, const Camera& camera,
                      std::uint8_t opacity, const Box& clip) const {
  if (view) draw_quad(plain_program_, *view, camera, {.alpha = opacity}, clip);
}

void Compositor::show_under(const std::optional<TextureView>& view, const Camera& camera,
                            const std::optional<TextureView>& cover,
                            const Camera& cover_camera) const {
  if (!view || !cover || cover->painted.empty()) return show(view, camera);
  const Camera& original = cover->options.camera;
  covered_program_.use();
  covered_program_.set_texture("cover", 1);
  set_rectangle(covered_program_, "cover_source",
                reproject({{0, 0}, camera.viewport}, cover_camera, original), original.viewport);
  glActiveTexture(GL_TEXTURE1);
  bind_for_showing(*cover, cover_camera);
  glActiveTexture(GL_TEXTURE0);
  draw_quad(covered_program_, *view, camera, {}, everywhere);
}

void Compositor::show_highlight(const std::optional<TextureView>& view, const Camera& camera,
                                Color color) const {
  if (view) draw_quad(highlight_program_, *view, camera, color, everywhere);
}

void Compositor::draw_quad(const gl::ShaderProgram& program, const TextureView& view,
                           const Camera& camera, Color color, const Box& clip) const {
  if (view.painted.empty()) return;
  const Camera& original = view.options.camera;
  const Box painted{view.painted.min / original.pixels_per_point,
                    view.painted.max / original.pixels_per_point};
  const Box target =
      reproject(painted, original, camera).overlap({{0, 0}, camera.viewport}).overlap(clip);
  if (target.empty()) return;

  program.use();
  set_rectangle(program, "source", reproject(target, camera, original), original.viewport);
  set_rectangle(program, "target", target, camera.viewport);
  program.set("highlight_color", {color.red / 255.0, color.green / 255.0, color.blue / 255.0});
  program.set("opacity", {color.alpha / 255.0});
  program.set("margin", {view.options.margin()});

  bind_for_showing(view, camera);
  gl::enable_blending(GL_FUNC_ADD);
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace linepick
