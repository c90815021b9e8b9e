#include "render/painting/gpu_rasterizer.hpp"

#include <numbers>
#include <string>

#include "resources.hpp"

namespace linepick {
namespace {

void draw_range(const gl::ShaderProgram& program, std::ptrdiff_t first, std::ptrdiff_t count,
                bool as_points) {
  if (count == 0) return;
  program.set("as_points", {as_points ? 1.0 : 0.0});
  if (as_points)
    return glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(count));
  const auto offset = static_cast<std::size_t>(6 * first) * sizeof(std::uint16_t);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT,
                 reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr)
}

// Draws long runs of small strokes as points, and the rest as quads, keeping their order. Both give
// the same pixels. A point is cheaper, but a short run would not repay the extra draw calls. The
// first `skipped` strokes are not drawn.
void draw_points_and_quads(const gl::ShaderProgram& program,
                           std::span<const StrokeInstance> strokes, std::size_t skipped,
                           double max_small_size) {
  constexpr std::ptrdiff_t shortest_run = 32;
  const auto is_small = [&](const StrokeInstance& stroke) {
    return !stroke.is_a_tile() && stroke.length + 2 * stroke.half_width <= max_small_size;
  };
  auto undrawn = strokes.begin() + static_cast<std::ptrdiff_t>(skipped);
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

GpuRasterizer::GpuRasterizer(Fallback fallback) {
  std::array<float, 2> point_sizes{};
  glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes.data());
  // A slanting stroke needs a point up to sqrt(2) times its size. The size is capped too, since a
  // point is a square, and most of a large one would be shaded for nothing.
  max_point_size_ = std::min(double{point_sizes[1]} / std::numbers::sqrt2, 14.0);

  const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  is_emulated_ = fallback == Fallback::software_rasterizer &&
                 (driver.starts_with("llvmpipe") || driver.starts_with("softpipe"));

  // Each stroke is a quad of four vertices and two triangles.
  std::vector<std::uint16_t> indices;
  static_assert(4 * PrimitiveBatch::max_primitives <= UINT16_MAX + 1);
  for (std::size_t stroke = 0; stroke < PrimitiveBatch::max_primitives; ++stroke) {
    for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
      indices.push_back(static_cast<std::uint16_t>(4 * stroke + corner));
  }
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quad_indices_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
               indices.data(), GL_STATIC_DRAW);
}

const gl::ShaderProgram& GpuRasterizer::program_for(const PrimitiveBatch& batch,
                                                    bool is_distance_field) const {
  constexpr std::array modes{"COLOR", "COLOR_ONCE", "DISTANCE_FIELD"};
  const std::size_t mode = is_distance_field ? 2 : std::size_t{batch.tests_depth};
  const std::size_t features =
      !batch.fill_data.empty() ? 2 : std::size_t{batch.clip_planes.size() > 1};
  std::optional<gl::ShaderProgram>& program = programs_[mode][features];
  if (program) return *program;

  std::string shared = std::string(resources::data_texture())
                           .append(resources::stroke_flags())
                           .append(resources::stroke_shading());
  if (features == 2) shared += resources::fill_shading();
  return program.emplace(
      shared + std::string(resources::stroke_vertex_shader()),
      shared + std::string(resources::stroke_fragment_shader()),
      std::initializer_list<std::string_view>{modes[mode], features > 0 ? "CLIPPED" : "UNCLIPPED",
                                              features == 2 ? "FILLS" : "ONLY_STROKES"});
}

// Unit 0 is left for the layers.
void GpuRasterizer::upload(const PrimitiveBatch& batch, const gl::ShaderProgram& program) const {
  const auto send = [&](const char* name, gl::DataTexture& texture, const auto& data, GLint unit) {
    program.set_texture(name, unit);
    texture.upload(std::as_bytes(std::span(data)), unit);
  };
  send("strokes", primitives_, batch.primitives, 1);
  if (batch.clip_planes.size() > 1 || !batch.fill_data.empty())
    send("clip_planes", clip_planes_, batch.clip_planes, 2);
  if (!batch.fill_data.empty()) send("fill_data", fill_data_, batch.fill_data, 3);
}

void GpuRasterizer::blend_layer(const gl::Target& upper, const gl::Target& lower,
                                const LayerCommand& command) const {
  if (command.pixels.empty()) return;
  if (!layer_program_) {
    layer_program_.emplace(resources::composite_vertex_shader(), resources::layer_fragment_shader(),
                           std::initializer_list<std::string_view>{});
  }
  layer_program_->use();
  layer_program_->set("target", {0, 0, 1, 1});
  layer_program_->set("opacity", {command.opacity});
  lower.bind(command.pixels);
  glBindTexture(GL_TEXTURE_2D, upper.texture());
  gl::enable_blending(GL_FUNC_ADD);
  if (command.blend == LayerBlend::keep_inside) glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
  if (command.blend == LayerBlend::keep_outside) glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
  if (command.blend == LayerBlend::recolor) glBlendFunc(GL_DST_ALPHA, GL_ZERO);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  upper.clear(command.pixels);
}

void GpuRasterizer::draw(const PrimitiveBatch& batch, const RenderOptions& options,
                         const Box& region, gl::Target& target, GpuLayers& layers) const {
  if (batch.clears_depth) layers.with_valid_depth.clear();
  if (batch.primitives.empty() && batch.layer_commands.empty()) return;
  glFinish();  // waits for the last batch; see the header
  const gl::ShaderProgram& program = program_for(batch, options.distance_field);
  program.use();
  program.set("target_size", {target.size().box().max.x, target.size().box().max.y});
  program.set("margin", {options.margin()});
  upload(batch, program);
  glBindVertexArray(vertex_array_.id());
  glEnable(GL_PROGRAM_POINT_SIZE);
  glDepthFunc(GL_GREATER);

  const auto topmost = [&]() -> gl::Target& {
    return layers.open_count == 0 ? target : layers.targets[layers.open_count - 1];
  };
  const auto draw_primitives = [&](std::size_t first, std::size_t last) {
    topmost().bind(region);
    if (batch.tests_depth && std::ranges::count(layers.with_valid_depth, &topmost()) == 0) {
      topmost().clear_depth();
      layers.with_valid_depth.push_back(&topmost());
    }
    program.use();
    // A distance field stores more for nearer, so the greatest value is the nearest stroke's.
    gl::enable_blending(options.distance_field ? GL_MAX : GL_FUNC_ADD);
    if (batch.tests_depth) glEnable(GL_DEPTH_TEST);
    draw_points_and_quads(program, std::span(batch.primitives).first(last), first,
                          max_point_size_ - 2 * options.margin());
    glDisable(GL_DEPTH_TEST);
  };
  batch.replay(draw_primitives, [&](const LayerCommand& command) {
    if (!command.opens) {
      const gl::Target& upper = layers.targets[--layers.open_count];
      blend_layer(upper, topmost(), command);
    } else if (layers.open_count++ == layers.targets.size()) {
      layers.targets.emplace_back(target.size());
    }
  });
  glFlush();
}

}  // namespace linepick
