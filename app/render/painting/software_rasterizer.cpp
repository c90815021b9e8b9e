#include "render/painting/software_rasterizer.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include <linepick/index/simd.hpp>

#include "render/fills/fill_shading.hpp"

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

std::uint32_t alpha_of(std::uint32_t pixel) {
  return std::endian::native == std::endian::little ? pixel >> 24 : pixel & 255;
}

// Blends an opaque colour into a pixel.
std::uint32_t blend_pixel(std::uint32_t pixel, std::uint32_t opaque_color, std::uint32_t alpha) {
  return scale_channels(opaque_color, alpha) + scale_channels(pixel, 255 - alpha);
}

// The value must not be negative.
std::uint32_t to_nearest_level(float value) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings)
  return static_cast<std::uint32_t>(static_cast<int>(value + 0.5F));
}

// A region's pixels, and the depth of each if that is tested.
struct Surface {
  float left, top, width, height;
  std::size_t stride;
  std::uint32_t* pixels;
  std::int32_t* depths;

  // Returns the pixel whose top left corner is at this place in the target.
  std::uint32_t* at(float x, float y) const {
    return pixels + static_cast<std::size_t>(y - top) * stride + static_cast<std::size_t>(x - left);
  }
};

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
        is_prepass_(glsl::has_flags(stroke.flags, stroke_flags::depth_prepass)),
        base_depth_(512 * stroke.depth_index),
        shape_(glsl::make_shape(stroke.length, stroke.half_width, stroke.flags, alpha_)) {}

  // `offset` leads from the stroke's start to the centre of the block's first pixel.
  template <bool TestsDepth>
  void shade(const Surface& surface, std::size_t place, glsl::vec2 offset,
             const BlockCoverage& clip) const {
    std::uint32_t* __restrict const block = surface.pixels + place;
    std::int32_t* __restrict const depths = TestsDepth ? surface.depths + place : nullptr;
    const glsl::vec2 first = glsl::to_stroke_axes(offset, direction_);
#pragma GCC unroll 1  // GCC does not vectorise a loop that it has unrolled
    for (int i = 0; i < block_width; ++i) {
      const glsl::vec2 point{first.x + static_cast<float>(i) * direction_.x,
                             first.y - static_cast<float>(i) * direction_.y};
      const float coverage =
          glsl::min(glsl::stroke_coverage(shape_, glsl::edge_distances(shape_, point)),
                    clip[static_cast<std::size_t>(i)]);
      std::uint32_t alpha = to_nearest_level(alpha_ * coverage);
      if constexpr (TestsDepth) {
        const std::int32_t depth = base_depth_ + glsl::depth_level(coverage, is_prepass_);
        alpha = depth > depths[i] && !is_prepass_ ? alpha : 0;
        depths[i] = std::max(depths[i], depth);
      }
      block[i] = blend_pixel(block[i], opaque_color_, alpha);
    }
  }

 private:
  glsl::vec2 direction_;
  std::uint32_t opaque_color_;
  float alpha_;
  bool is_prepass_;
  std::int32_t base_depth_;
  glsl::StrokeShape shape_;
};

// Returns the first pixel whose centre is at or after `position`, clamped to 0..count.
int first_pixel_from(float position, float count) {
  return static_cast<int>(std::ceil(std::clamp(position - 0.5F, 0.0F, count)));
}

template <bool TestsDepth>
void rasterize_stroke(const StrokeInstance& stroke, const PrimitiveBatch& batch,
                      const Surface& surface) {
  const float width = surface.width;
  const float height = surface.height;
  static constexpr BlockCoverage unclipped{1, 1, 1, 1, 1, 1, 1, 1};
  const std::size_t clip_index = stroke.clip_index();
  const glsl::vec2 direction{stroke.direction_x, stroke.direction_y};
  const float x = stroke.x - surface.left;
  const float y = stroke.y - surface.top;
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
    const std::size_t row_start = static_cast<std::size_t>(row) * surface.stride;
    for (; column < end; column += block_width) {
      const float centre_x = static_cast<float>(column) + 0.5F;
      shader.shade<TestsDepth>(
          surface, row_start + static_cast<std::size_t>(column), {centre_x - x, offset_y},
          clip_index == 0 ? unclipped
                          : clip_coverage(batch.clip_planes[clip_index], surface.left + centre_x,
                                          surface.top + centre_y));
    }
  }
}

// Does the work of `shade_tile` in shaders/stroke.frag, and of blending.
class TileShader {
 public:
  void shade(const TileInstance& tile, glsl::FillData data, const Surface& surface) {
    const glsl::vec4* const header = data + static_cast<std::ptrdiff_t>(tile.first_texel);
    const std::span edges(header + 1, static_cast<std::size_t>(header->x));
    const auto mask = static_cast<std::uint16_t>(glsl::winding_mask(header->z != 0));
    const auto width = static_cast<std::size_t>(tile.right - tile.left);
    const auto height = static_cast<std::size_t>(tile.bottom - tile.top);
    // A tile with no edges may be large, and its rows can all share one that has no changes.
    const std::size_t stride = edges.empty() ? 0 : width + 1;
    if (const std::size_t size = stride * height + width + 1; changes_.size() < size) {
      changes_.resize(size);
      is_changed_.resize(size);
    }
    for (const glsl::vec4& edge : edges) mark_crossings(edge, tile, stride);

    std::size_t start = 0;  // of the row's changes
    for (auto y = static_cast<int>(tile.top); y < static_cast<int>(tile.bottom);
         ++y, start += stride) {
      std::uint32_t* const row = surface.at(tile.left, static_cast<float>(y));
      Windings windings;
      windings.fill(static_cast<std::uint16_t>(static_cast<int>(header->y)));
      is_changed_[start + width] = 1;  // this ends the last span
      for (std::size_t x = 0; x < width;) {
        const int inside = apply_changes(start + x, windings, mask);
        const std::size_t first = x++;
        while (is_changed_[start + x] == 0) ++x;
        const glsl::vec2 centre{tile.left + static_cast<float>(first) + 0.5F,
                                static_cast<float>(y) + 0.5F};
        if (inside > 0) paint_span({row + first, row + x}, centre, inside, tile, data);
      }
      is_changed_[start + width] = 0;
    }
  }

 private:
  // One for each of a pixel's samples. They may wrap round, since only `winding_mask` is tested.
  using Windings = std::array<std::uint16_t, glsl::samples_per_pixel>;

  void mark_crossings(glsl::vec4 edge, const TileInstance& tile, std::size_t stride) {
    constexpr auto samples = static_cast<std::size_t>(glsl::samples_per_pixel);
    const int first_row = static_cast<int>(tile.top) * glsl::samples_per_pixel;
    const int end =
        std::min(glsl::end_row_of(edge), static_cast<int>(tile.bottom) * glsl::samples_per_pixel);
    const auto direction = static_cast<std::uint16_t>(glsl::direction_of(edge));
    for (int row = std::max(glsl::top_row_of(edge), first_row); row < end; ++row) {
      const float column = std::ceil(glsl::crossing_column(edge, row));
      if (column >= tile.right) continue;
      const auto x = static_cast<std::size_t>(static_cast<int>(std::max(column - tile.left, 0.0F)));
      const auto own_row = static_cast<std::size_t>(row - first_row);
      const std::size_t place = own_row / samples * stride + x;
      changes_[place][own_row % samples] += direction;
      is_changed_[place] = 1;
    }
  }

  // Moves the changes at this pixel into `windings`, and returns how many samples are then inside.
  int apply_changes(std::size_t place, Windings& windings, std::uint16_t mask) {
    const Windings changes = std::exchange(changes_[place], {});
    is_changed_[place] = 0;
    std::uint16_t inside = 0;
#pragma GCC unroll 1  // GCC does not vectorise a loop that it has unrolled
    for (std::size_t i = 0; i < windings.size(); ++i) {
      windings[i] += changes[i];
      inside += static_cast<std::uint16_t>((windings[i] & mask) != 0 ? 1 : 0);
    }
    return inside;
  }

  // `centre` is that of the first pixel, and `inside` is each pixel's number of covered samples.
  static void paint_span(std::span<std::uint32_t> pixels, glsl::vec2 centre, int inside,
                         const TileInstance& tile, glsl::FillData data) {
    const float alpha = static_cast<float>(tile.color.alpha * inside) / glsl::samples_per_pixel;
    if (tile.gradient_texel == stroke_flags::plain_tile) {
      const auto color = std::bit_cast<std::uint32_t>(with_alpha(tile.color, 255));
      const std::uint32_t level = to_nearest_level(alpha);
      if (level == 255) return void(std::ranges::fill(pixels, color));
      for (std::uint32_t& pixel : pixels) pixel = blend_pixel(pixel, color, level);
      return;
    }
    for (std::uint32_t& pixel : pixels) {
      const auto [red, green, blue, own_alpha] =
          glsl::gradient_color(data, static_cast<int>(tile.gradient_texel), centre);
      const auto byte = [](float value) {
        return static_cast<std::uint8_t>(to_nearest_level(255 * value));
      };
      const auto color = std::bit_cast<std::uint32_t>(Color{byte(red), byte(green), byte(blue)});
      pixel = blend_pixel(pixel, color, to_nearest_level(alpha * own_alpha));
      ++centre.x;
    }
  }

  // For each pixel of the tile, how its winding numbers differ from those of the pixel before it,
  // and whether any does. Both are all zero between tiles.
  std::vector<Windings> changes_;
  std::vector<std::uint8_t> is_changed_;
};

// Does the work of `shade_picture` in shaders/stroke.frag, and of blending.
void blend_picture(const TileInstance& tile, glsl::FillData data, const Surface& surface) {
  const auto* bytes =
      reinterpret_cast<const std::byte*>(data + static_cast<std::ptrdiff_t>(tile.first_texel));
  const auto width = static_cast<std::size_t>(tile.right - tile.left);
  const std::uint32_t opacity = tile.color.alpha;
  for (auto y = static_cast<int>(tile.top); y < static_cast<int>(tile.bottom); ++y) {
    for (std::uint32_t& pixel : std::span(surface.at(tile.left, static_cast<float>(y)), width)) {
      std::uint32_t source = 0;
      std::memcpy(&source, bytes, sizeof(source));
      bytes += sizeof(source);
      source = scale_channels(source, opacity);
      pixel = source + scale_channels(pixel, 255 - alpha_of(source));
    }
  }
}

LINEPICK_VECTOR_CODE void rasterize_range(std::span<const StrokeInstance> primitives,
                                          const PrimitiveBatch& batch, Surface surface,
                                          TileShader& tile_shader) {
  for (const StrokeInstance& primitive : primitives) {
    if (primitive.is_a_tile()) {
      const auto tile = std::bit_cast<TileInstance>(primitive);
      tile.gradient_texel == stroke_flags::picture_tile
          ? blend_picture(tile, batch.fill_data.data(), surface)
          : tile_shader.shade(tile, batch.fill_data.data(), surface);
    } else if (batch.tests_depth) {
      rasterize_stroke<true>(primitive, batch, surface);
    } else {
      rasterize_stroke<false>(primitive, batch, surface);
    }
  }
}

// Blends a row of a layer into the one below, and clears it.
LINEPICK_VECTOR_CODE void merge_row(std::span<std::uint32_t> upper, std::uint32_t* lower,
                                    LayerBlend blend, std::uint32_t opacity) {
  for (std::uint32_t& pixel : upper) {
    const std::uint32_t source = scale_channels(std::exchange(pixel, 0), opacity);
    const std::uint32_t kept =
        blend == LayerBlend::keep_inside ? alpha_of(source) : 255 - alpha_of(source);
    *lower = blend == LayerBlend::recolor
                 ? scale_channels(source, alpha_of(*lower))
                 : (blend == LayerBlend::over ? source : 0) + scale_channels(*lower, kept);
    ++lower;
  }
}

}  // namespace

SoftwareRasterizer::SoftwareRasterizer(const Box& region)
    : region_(region), stride_(static_cast<std::size_t>(region.size().x) + block_width) {
  layers_.emplace_back(stride_ * static_cast<std::size_t>(region.size().y));
}

void SoftwareRasterizer::draw(const PrimitiveBatch& batch) {
  if (batch.clears_depth) depths_.assign(layers_.front().size(), 0);
  TileShader tile_shader;
  batch.replay(
      [&](std::size_t first, std::size_t last) {
        const Surface surface{static_cast<float>(region_.min.x),
                              static_cast<float>(region_.min.y),
                              static_cast<float>(region_.size().x),
                              static_cast<float>(region_.size().y),
                              stride_,
                              layers_[top_].data(),
                              depths_.data()};
        rasterize_range(std::span(batch.primitives).subspan(first, last - first), batch, surface,
                        tile_shader);
      },
      [&](const LayerCommand& command) { obey(command); });
}

void SoftwareRasterizer::obey(const LayerCommand& command) {
  if (command.opens) {
    const std::size_t size = layers_.front().size();
    if (++top_ == layers_.size()) layers_.emplace_back(size);
    return;
  }
  --top_;
  if (command.pixels.empty()) return;
  const Point corner = command.pixels.min - region_.min;
  const Point size = command.pixels.size();
  for (std::size_t row = 0; row < static_cast<std::size_t>(size.y); ++row) {
    const std::size_t first =
        (static_cast<std::size_t>(corner.y) + row) * stride_ + static_cast<std::size_t>(corner.x);
    merge_row({layers_[top_ + 1].data() + first, static_cast<std::size_t>(size.x)},
              layers_[top_].data() + first, command.blend, to_nearest_level(255 * command.opacity));
  }
}

void SoftwareRasterizer::copy_to(const gl::Target& target, const Box& part) const {
  if (part.empty()) return;
  const Point corner = part.min - region_.min;
  target.upload(part,
                layers_.front().data() + static_cast<std::size_t>(corner.y) * stride_ +
                    static_cast<std::size_t>(corner.x),
                stride_);
}

}  // namespace linepick
