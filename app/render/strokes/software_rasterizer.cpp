#include "render/strokes/software_rasterizer.hpp"

#include <bit>

#include <linepick/index/simd.hpp>

namespace linepick {
namespace {

// So many pixels of a row are shaded at once.
constexpr int pixels_at_once = 8;
using Shares = std::array<float, pixels_at_once>;

float inside(float outside) {
  return std::min(std::max(0.5F - outside, 0.0F), 1.0F);
}

// All four channels times a number of 255ths, two at a time.
std::uint32_t scaled(std::uint32_t pixel, std::uint32_t by) {
  constexpr std::uint32_t pair = 0x00FF00FF;
  const auto rounded = [](std::uint32_t product) { return product + (product >> 8 & pair); };
  return (rounded((pixel & pair) * by + 0x00800080) >> 8 & pair) |
         (rounded((pixel >> 8 & pair) * by + 0x00800080) & ~pair);
}

// How much of each pixel the cuts leave. The first has its middle at that place in the picture.
Shares left_by(const ClipPlanes& clip_planes, float x, float y) {
  Shares shares;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    float outside = -ClipPlanes::far_off;
    for (std::size_t cut = 0; cut < clip_planes.offset.size(); ++cut) {
      outside = std::max(outside, clip_planes.x[cut] * (x + static_cast<float>(i)) +
                                      clip_planes.y[cut] * y - clip_planes.offset[cut]);
    }
    shares[i] = inside(outside);
  }
  return shares;
}

class Shade {
 public:
  explicit Shade(const StrokeInstance& stroke)
      : stroke_(stroke),
        opaque_(std::bit_cast<std::uint32_t>(faded(stroke.color, 255))),
        alpha_(stroke.color.alpha),
        start_(has(StrokeInstance::square_a) ? -stroke.half_width : 0),
        end_(stroke.length + (has(StrokeInstance::square_b) ? stroke.half_width : 0)),
        round_start_(has(StrokeInstance::round_a) ? 0 : 1e12F),
        round_end_(has(StrokeInstance::round_b) ? stroke.length : 1e12F),
        abutting_(has(StrokeInstance::abuts) ? 0.65F * alpha_ / 255 : 0) {}

  // The first of them has its middle so far from the stroke's start.
  void paint(std::uint32_t* pixels, float away_x, float away_y, const Shares& most) const {
    const float first_along = away_x * stroke_.direction_x + away_y * stroke_.direction_y;
    const float first_aside = away_y * stroke_.direction_x - away_x * stroke_.direction_y;
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
    for (int i = 0; i < pixels_at_once; ++i) {
      const float along = first_along + static_cast<float>(i) * stroke_.direction_x;
      const float aside = std::abs(first_aside - static_cast<float>(i) * stroke_.direction_y);
      const float to_round_end =
          std::min(std::abs(along - round_start_), std::abs(along - round_end_));
      const float in_disc =
          inside(std::sqrt(to_round_end * to_round_end + aside * aside) - stroke_.half_width);
      const float share = inside(start_ - along) + inside(along - end_) - 1;
      const float across = inside(aside - stroke_.half_width);
      const float in_body = share * across / (1 - abutting_ * across * (1 - share));
      const float coverage =
          std::min(std::max(in_body, in_disc), most[static_cast<std::size_t>(i)]);
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never below 0
      const auto alpha = static_cast<std::uint32_t>(static_cast<int>(alpha_ * coverage + 0.5F));
      pixels[i] = scaled(opaque_, alpha) + scaled(pixels[i], 255 - alpha);
    }
  }

 private:
  bool has(StrokeInstance::Flag flag) const { return (stroke_.flags & flag) != 0; }

  StrokeInstance stroke_;
  std::uint32_t opaque_;
  float alpha_;
  float start_, end_;              // of the rectangle
  float round_start_, round_end_;  // far off, unless there is a disc
  float abutting_;
};

// The first pixel whose middle is not before that place, of so many.
int pixel_from(float place, float count) {
  return static_cast<int>(std::ceil(std::clamp(place - 0.5F, 0.0F, count)));
}

LINEPICK_VECTOR_CODE void paint_strokes(const PrimitiveBatch& batch, const Box& region,
                                        std::uint32_t* pixels, std::size_t stride) {
  const auto width = static_cast<float>(region.size().x);
  const auto height = static_cast<float>(region.size().y);
  const auto corner_x = static_cast<float>(region.min.x);
  const auto corner_y = static_cast<float>(region.min.y);
  constexpr Shares whole{1, 1, 1, 1, 1, 1, 1, 1};
  for (const StrokeInstance& stroke : batch.strokes) {
    const std::size_t clip_planes = stroke.flags / StrokeInstance::first_cuts;
    const float x = stroke.x - corner_x;
    const float y = stroke.y - corner_y;
    const float far_x = x + stroke.direction_x * stroke.length;
    const float far_y = y + stroke.direction_y * stroke.length;
    const float reach = stroke.half_width + 0.5F;
    constexpr unsigned round_ends = StrokeInstance::round_a | StrokeInstance::round_b;
    const float slant = std::abs(stroke.direction_x) + std::abs(stroke.direction_y);
    const float corner = (stroke.flags & round_ends) == round_ends ? reach : reach * slant;
    const int left = pixel_from(std::min(x, far_x) - corner, width);
    const int right = pixel_from(std::max(x, far_x) + corner, width);
    const int bottom = pixel_from(std::max(y, far_y) + corner, height);
    const bool is_slanting = right - left > pixels_at_once && std::abs(stroke.direction_y) > 1e-3F;

    const Shade shade(stroke);
    for (int row = pixel_from(std::min(y, far_y) - corner, height); row < bottom; ++row) {
      const float middle_y = static_cast<float>(row) + 0.5F;
      const float away_y = middle_y - y;
      int first = left;
      int end = right;
      if (is_slanting) {
        const float middle = x + away_y * stroke.direction_x / stroke.direction_y;
        const float half = reach / std::abs(stroke.direction_y);
        first = std::max(first, pixel_from(middle - half, width));
        end = std::min(end, pixel_from(middle + half, width));
      }
      std::uint32_t* const row_start = pixels + static_cast<std::size_t>(row) * stride;
      for (; first < end; first += pixels_at_once) {
        const float middle_x = static_cast<float>(first) + 0.5F;
        shade.paint(row_start + first, middle_x - x, away_y,
                    clip_planes == 0 ? whole
                                     : left_by(batch.clip_planes[clip_planes], corner_x + middle_x,
                                               corner_y + middle_y));
      }
    }
  }
}

}  // namespace

SoftwareRasterizer::SoftwareRasterizer(const Box& region)
    : region_(region),
      stride_(static_cast<std::size_t>(region.size().x) + pixels_at_once),
      pixels_(stride_ * static_cast<std::size_t>(region.size().y)) {}

void SoftwareRasterizer::draw(const PrimitiveBatch& batch) {
  paint_strokes(batch, region_, pixels_.data(), stride_);
}

void SoftwareRasterizer::copy_to(const gl::Target& target, const Box& part) const {
  if (part.empty()) return;
  const Point corner = part.min - region_.min;
  target.fill(part,
              pixels_.data() + static_cast<std::size_t>(corner.y) * stride_ +
                  static_cast<std::size_t>(corner.x),
              stride_);
}

}  // namespace linepick
