#include "render/strokes/gpu_rasterizer.hpp"

#include <numbers>
#include <string>

#include "resources.hpp"

namespace linepick {
namespace {

// Returns a program for each `ShaderMode`, in order.
template <class... Defines>
std::array<gl::ShaderProgram, 3> compile_stroke_programs(Defines... defines) {
  const auto shared = std::string(resources::stroke_flags()).append(resources::stroke_shading());
  const std::string vertex = shared + std::string(resources::stroke_vertex_shader());
  const std::string fragment = shared + std::string(resources::stroke_fragment_shader());
  const auto compile = [&](std::string_view mode) {
    return gl::ShaderProgram(vertex, fragment, {mode, defines...});
  };
  return {compile("COLOR"), compile("COLOR_ONCE"), compile("DISTANCE_FIELD")};
}

void draw_range(const gl::ShaderProgram& program, std::ptrdiff_t first, std::ptrdiff_t count,
                bool as_points) {
  if (count == 0) return;
  program.set("as_points", {as_points ? 1.0 : 0.0});
  if (as_points)
    return glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(count));
  glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT,
                           nullptr, static_cast<GLint>(4 * first));
}

// Draws long runs of small strokes as points, and the rest as quads, keeping their order. Both give
// the same pixels. A point is cheaper, but a short run would not repay the extra draw calls.
void draw_points_and_quads(const gl::ShaderProgram& program,
                           std::span<const StrokeInstance> strokes, double max_small_size) {
  constexpr std::ptrdiff_t shortest_run = 32;
  const auto is_small = [&](const StrokeInstance& stroke) {
    return stroke.length + 2 * stroke.half_width <= max_small_size;
  };
  auto undrawn = strokes.begin();
  for (auto first = undrawn; first != strokes.end();) {
    const auto last = std::find_if_not(first, strokes.end(), is_small);
    if (last - first >= shortest_run) {
      draw_range(program, undrawn - strokes.begin(), first - undrawn, /*as_points=*/false);
      draw_range(program, first - strokes.begin(), last - first, /*as_points=*/true);
      undrawn = last;
    }
    first = std::find_if(last, strokes.end(), is_small);
  }
  draw_range(program, undrawn - strokes.begin(), strokes.end() - undrawn, /*as_points=*/false);
}

}  // namespace

GpuRasterizer::GpuRasterizer()
    : programs_(compile_stroke_programs()), clipping_programs_(compile_stroke_programs("CLIPPED")) {
  std::array<float, 2> point_sizes{};
  glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes.data());
  // A slanting stroke needs a point up to sqrt(2) times its size. The size is capped too, since a
  // point is a square, and most of a large one would be shaded for nothing.
  max_point_size_ = std::min(double{point_sizes[1]} / std::numbers::sqrt2, 14.0);

  const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  is_emulated_ = driver.starts_with("llvmpipe") || driver.starts_with("softpipe");

  // Each stroke is a quad of four vertices and two triangles.
  std::vector<std::uint16_t> indices;
  static_assert(4 * PrimitiveBatch::max_strokes <= UINT16_MAX + 1);
  for (std::size_t stroke = 0; stroke < PrimitiveBatch::max_strokes; ++stroke) {
    for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
      indices.push_back(static_cast<std::uint16_t>(4 * stroke + corner));
  }
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quad_indices_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
               indices.data(), GL_STATIC_DRAW);
}

void GpuRasterizer::draw(const PrimitiveBatch& batch, ShaderMode mode, PixelSize target_size,
                         double margin) const {
  if (batch.strokes.empty()) return;
  glFinish();  // waits for the last batch; see the header
  const bool is_clipped = batch.clip_planes.size() > 1;
  const gl::ShaderProgram& program =
      (is_clipped ? clipping_programs_ : programs_)[static_cast<std::size_t>(mode)];
  program.use();
  program.set("target_size", {target_size.box().max.x, target_size.box().max.y});
  program.set("margin", {margin});

  if (is_clipped) {
    program.set_texture("clip_planes", 1);
    glActiveTexture(GL_TEXTURE1);
    clip_planes_.upload(std::as_bytes(std::span(batch.clip_planes)));
    glActiveTexture(GL_TEXTURE0);
  }
  strokes_.upload(std::as_bytes(std::span(batch.strokes)));

  // A distance field stores more for nearer, so the greatest value is the nearest stroke's.
  gl::enable_blending(mode == ShaderMode::distance_field ? GL_MAX : GL_FUNC_ADD);
  if (mode == ShaderMode::color_once) glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);

  glBindVertexArray(vertex_array_.id());
  glEnable(GL_PROGRAM_POINT_SIZE);
  draw_points_and_quads(program, batch.strokes, max_point_size_ - 2 * margin);
  glDisable(GL_DEPTH_TEST);
  glFlush();
}

}  // namespace linepick
