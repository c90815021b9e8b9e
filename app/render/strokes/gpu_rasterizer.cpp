#include "render/strokes/gpu_rasterizer.hpp"

#include "resources.hpp"

namespace linepick {
namespace {

template <class... Variants>
std::array<gl::ShaderProgram, 3> stroke_programs(Variants... variants) {
  const auto program = [&](std::string_view brush) {
    return gl::ShaderProgram(resources::stroke_vertex_shader(), resources::stroke_fragment_shader(),
                             {brush, variants...});
  };
  return {program("INK"), program("ONCE"), program("FIELD")};
}

// Into the active texture unit.
void upload(std::span<const std::byte> bytes, const gl::Buffer& buffer, const gl::Texture& view) {
  glBindBuffer(GL_TEXTURE_BUFFER, buffer.id());
  glBufferData(GL_TEXTURE_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
  glBindTexture(GL_TEXTURE_BUFFER, view.id());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer.id());
}

void draw_run(const gl::ShaderProgram& program, std::ptrdiff_t first, std::ptrdiff_t count,
              bool as_points) {
  if (count == 0) return;
  program.set("as_points", {as_points ? 1.0 : 0.0});
  if (as_points)
    return glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(count));
  glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT,
                           nullptr, static_cast<GLint>(4 * first));
}

// Points and quads paint the same pixels. A run of small strokes is worth a call of its own if it
// is long enough.
void draw_in_runs(const gl::ShaderProgram& program, std::span<const StrokeInstance> strokes,
                  double largest_ink) {
  constexpr std::ptrdiff_t shortest_run = 32;
  const auto is_small = [&](const StrokeInstance& stroke) {
    return stroke.length + 2 * stroke.half_width <= largest_ink;
  };
  auto drawn = strokes.begin();
  for (auto first = drawn; first != strokes.end();) {
    const auto last = std::find_if_not(first, strokes.end(), is_small);
    if (last - first >= shortest_run) {
      draw_run(program, drawn - strokes.begin(), first - drawn, false);
      draw_run(program, first - strokes.begin(), last - first, true);
      drawn = last;
    }
    first = std::find_if(last, strokes.end(), is_small);
  }
  draw_run(program, drawn - strokes.begin(), strokes.end() - drawn, false);
}

}  // namespace

GpuRasterizer::GpuRasterizer()
    : programs_(stroke_programs()), cutting_programs_(stroke_programs("CUTS")) {
  std::array<float, 2> point_sizes{};
  glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes.data());
  largest_point_ = std::min(double{point_sizes[1]} / std::numbers::sqrt2, 14.0);

  const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  is_in_software_ = driver.starts_with("llvmpipe") || driver.starts_with("softpipe");

  std::vector<std::uint16_t> corners;
  static_assert(4 * PrimitiveBatch::most_strokes <= UINT16_MAX + 1);
  for (std::size_t stroke = 0; stroke < PrimitiveBatch::most_strokes; ++stroke) {
    for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
      corners.push_back(static_cast<std::uint16_t>(4 * stroke + corner));
    }
  }
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(corners).size_bytes()),
               corners.data(), GL_STATIC_DRAW);
}

void GpuRasterizer::draw(const PrimitiveBatch& batch, ShaderMode brush, PixelSize picture_size,
                         double margin) const {
  if (batch.strokes.empty()) return;
  glFinish();
  const bool has_cuts = batch.clip_planes.size() > 1;
  const gl::ShaderProgram& program =
      (has_cuts ? cutting_programs_ : programs_)[static_cast<std::size_t>(brush)];
  program.use();
  program.set("picture_size", {picture_size.box().max.x, picture_size.box().max.y});
  program.set("margin", {margin});

  if (has_cuts) {
    program.set_texture("cuts", 1);
    glActiveTexture(GL_TEXTURE1);
    upload(std::as_bytes(std::span(batch.clip_planes)), cuts_, cuts_view_);
    glActiveTexture(GL_TEXTURE0);
  }
  upload(std::as_bytes(std::span(batch.strokes)), strokes_, strokes_view_);

  glEnable(GL_BLEND);
  glBlendEquation(brush == ShaderMode::field ? GL_MAX : GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (brush == ShaderMode::once) glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);

  glBindVertexArray(vertex_array_.id());
  glEnable(GL_PROGRAM_POINT_SIZE);
  draw_in_runs(program, batch.strokes, largest_point_ - 2 * margin);
  glDisable(GL_DEPTH_TEST);
  glFlush();
}

}  // namespace linepick
