#include "render/strokes/software_rasterizer.hpp"

#include <bit>

#include <linepick/index/simd.hpp>

#include "render/strokes/glsl.hpp"

namespace linepick {

namespace glsl {
namespace {
using namespace stroke_flags;
#include "shaders/stroke_shading.glsl"
}  // namespace
}  // namespace glsl

namespace {

// A block is this many consecutive pixels of a row, which are shaded together.
constexpr int block_width = 8;
using BlockCoverage = std::array<float, block_width>;

// Multiplies all four channels by `factor` / 255, with rounding, two channels at a time.
std::uint32_t scale_channels(std::uint32_t pixel, std::uint32_t factor) {
  constexpr std::uint32_t pair = 0x00FF00FF;
  const auto rounded = [](std::uint32_t product) { return product + (product >> 8 & pair); };
  return (rounded((pixel & pair) * factor + 0x00800080) >> 8 & pair) |
         (rounded((pixel >> 8 & pair) * factor + 0x00800080) & ~pair);
}

// Returns how much of each pixel is inside the planes, for the block whose first pixel has its
// centre at (x, y) in the target.
BlockCoverage clip_coverage(const ClipPlanes& planes, float x, float y) {
  const auto normals_x = std::bit_cast<glsl::vec4>(planes.normals_x);
  const auto normals_y = std::bit_cast<glsl::vec4>(planes.normals_y);
  const auto offsets = std::bit_cast<glsl::vec4>(planes.offsets);
  BlockCoverage coverage;
#pragma GCC unroll 1  // GCC does not vectorise a loop that it has unrolled
  for (int i = 0; i < block_width; ++i) {
    coverage[static_cast<std::size_t>(i)] = glsl::edge_coverage(
        glsl::clip_distance(normals_x, normals_y, offsets, {x + static_cast<float>(i), y}));
  }
  return coverage;
}

// Does the work of shaders/stroke.frag and of blending, for one stroke.
class BlockShader {
 public:
  explicit BlockShader(const StrokeInstance& stroke)
      : direction_{stroke.direction_x, stroke.direction_y},
        opaque_color_(std::bit_cast<std::uint32_t>(with_alpha(stroke.color, 255))),
        alpha_(stroke.color.alpha),
        shape_(glsl::make_shape(stroke.length, stroke.half_width, stroke.flags, alpha_)) {}

  // `offset` leads from the stroke's start to the centre of the block's first pixel.
  void shade(std::uint32_t* block, glsl::vec2 offset, const BlockCoverage& clip) const {
    const glsl::vec2 first = glsl::to_stroke_axes(offset, direction_);
#pragma GCC unroll 1  // GCC does not vectorise a loop that it has unrolled
    for (int i = 0; i < block_width; ++i) {
      const glsl::vec2 point{first.x + static_cast<float>(i) * direction_.x,
                             first.y - static_cast<float>(i) * direction_.y};
      const float coverage =
          glsl::min(glsl::stroke_coverage(shape_, glsl::edge_distances(shape_, point)),
                    clip[static_cast<std::size_t>(i)]);
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative
      const auto alpha = static_cast<std::uint32_t>(static_cast<int>(alpha_ * coverage + 0.5F));
      block[i] = scale_channels(opaque_color_, alpha) + scale_channels(block[i], 255 - alpha);
    }
  }

 private:
  glsl::vec2 direction_;
  std::uint32_t opaque_color_;
  float alpha_;
  glsl::StrokeShape shape_;
};

// Returns the first pixel whose centre is at or after `position`, clamped to 0..count.
int first_pixel_from(float position, float count) {
  return static_cast<int>(std::ceil(std::clamp(position - 0.5F, 0.0F, count)));
}

LINEPICK_VECTOR_CODE void rasterize_batch(const PrimitiveBatch& batch, const Box& region,
                                          std::uint32_t* pixels, std::size_t stride) {
  const auto width = static_cast<float>(region.size().x);
  const auto height = static_cast<float>(region.size().y);
  const auto origin_x = static_cast<float>(region.min.x);
  const auto origin_y = static_cast<float>(region.min.y);
  constexpr BlockCoverage unclipped{1, 1, 1, 1, 1, 1, 1, 1};
  for (const StrokeInstance& stroke : batch.strokes) {
    const std::size_t clip_index = stroke.clip_index();
    const glsl::vec2 direction{stroke.direction_x, stroke.direction_y};
    const float x = stroke.x - origin_x;
    const float y = stroke.y - origin_y;
    const float end_x = x + direction.x * stroke.length;
    const float end_y = y + direction.y * stroke.length;
    const float reach = stroke.half_width + 0.5F;
    const float padding = glsl::corner_reach(direction, reach, stroke.flags);
    const int left = first_pixel_from(std::min(x, end_x) - padding, width);
    const int right = first_pixel_from(std::max(x, end_x) + padding, width);
    const int top = first_pixel_from(std::min(y, end_y) - padding, height);
    const int bottom = first_pixel_from(std::max(y, end_y) + padding, height);
    // In each row, a slanting stroke covers only the part round where its centre line crosses.
    const bool narrows_rows = right - left > block_width && std::abs(direction.y) > 1e-3F;

    const BlockShader shader(stroke);
    for (int row = top; row < bottom; ++row) {
      const float centre_y = static_cast<float>(row) + 0.5F;
      const float offset_y = centre_y - y;
      int column = left;
      int end = right;
      if (narrows_rows) {
        const float crossing = x + offset_y * direction.x / direction.y;
        const float half_span = reach / std::abs(direction.y);
        column = std::max(column, first_pixel_from(crossing - half_span, width));
        end = std::min(end, first_pixel_from(crossing + half_span, width));
      }
      std::uint32_t* const row_start = pixels + static_cast<std::size_t>(row) * stride;
      for (; column < end; column += block_width) {
        const float centre_x = static_cast<float>(column) + 0.5F;
        shader.shade(row_start + column, {centre_x - x, offset_y},
                     clip_index == 0 ? unclipped
                                     : clip_coverage(batch.clip_planes[clip_index],
                                                     origin_x + centre_x, origin_y + centre_y));
      }
    }
  }
}

}  // namespace

SoftwareRasterizer::SoftwareRasterizer(const Box& region)
    : region_(region),
      stride_(static_cast<std::size_t>(region.size().x) + block_width),
      pixels_(stride_ * static_cast<std::size_t>(region.size().y)) {}

void SoftwareRasterizer::draw(const PrimitiveBatch& batch) {
  rasterize_batch(batch, region_, pixels_.data(), stride_);
}

void SoftwareRasterizer::copy_to(const gl::Target& target, const Box& part) const {
  if (part.empty()) return;
  const Point corner = part.min - region_.min;
  target.upload(part,
                pixels_.data() + static_cast<std::size_t>(corner.y) * stride_ +
                    static_cast<std::size_t>(corner.x),
                stride_);
}

}  // namespace linepick
