#include "render/soft_canvas.hpp"

#include <bit>

#include <linepick/index/vector_code.hpp>

namespace linepick {
namespace {

// So many pixels of a row are shaded at once.
constexpr int pixels_at_once = 8;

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

class Shade {
 public:
  explicit Shade(const Stroke& stroke)
      : stroke_(stroke),
        opaque_(std::bit_cast<std::uint32_t>(faded(stroke.color, 255))),
        alpha_(stroke.color.alpha),
        start_(has(Stroke::square_a) ? -stroke.half_width : 0),
        end_(stroke.length + (has(Stroke::square_b) ? stroke.half_width : 0)),
        round_start_(has(Stroke::round_a) ? 0 : 1e12F),
        round_end_(has(Stroke::round_b) ? stroke.length : 1e12F),
        abutting_(has(Stroke::abuts) ? 0.65F * alpha_ / 255 : 0) {}

  // The first of them has its middle so far from the stroke's start.
  void paint(std::uint32_t* pixels, float away_x, float away_y) const {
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
      const auto alpha = static_cast<std::uint32_t>(
          static_cast<int>(alpha_ * std::max(in_body, in_disc) +
                           0.5F));  // NOLINT(bugprone-incorrect-roundings): never below 0
      pixels[i] = scaled(opaque_, alpha) + scaled(pixels[i], 255 - alpha);
    }
  }

 private:
  bool has(Stroke::Flag flag) const { return (stroke_.flags & flag) != 0; }

  Stroke stroke_;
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

LINEPICK_VECTOR_CODE void paint_strokes(std::span<const Stroke> strokes, const Box& region,
                                        std::uint32_t* pixels, std::size_t stride) {
  const auto width = static_cast<float>(region.size().x);
  const auto height = static_cast<float>(region.size().y);
  for (const Stroke& stroke : strokes) {
    const float x = stroke.x - static_cast<float>(region.min.x);
    const float y = stroke.y - static_cast<float>(region.min.y);
    const float far_x = x + stroke.direction_x * stroke.length;
    const float far_y = y + stroke.direction_y * stroke.length;
    const float reach = stroke.half_width + 0.5F;
    constexpr unsigned round_ends = Stroke::round_a | Stroke::round_b;
    const float slant = std::abs(stroke.direction_x) + std::abs(stroke.direction_y);
    const float corner = (stroke.flags & round_ends) == round_ends ? reach : reach * slant;
    const int left = pixel_from(std::min(x, far_x) - corner, width);
    const int right = pixel_from(std::max(x, far_x) + corner, width);
    const int bottom = pixel_from(std::max(y, far_y) + corner, height);
    const bool is_slanting = right - left > pixels_at_once && std::abs(stroke.direction_y) > 1e-3F;

    const Shade shade(stroke);
    for (int row = pixel_from(std::min(y, far_y) - corner, height); row < bottom; ++row) {
      const float away_y = static_cast<float>(row) + 0.5F - y;
      int first = left;
      int end = right;
      if (is_slanting) {
        const float middle = x + away_y * stroke.direction_x / stroke.direction_y;
        const float half = reach / std::abs(stroke.direction_y);
        first = std::max(first, pixel_from(middle - half, width));
        end = std::min(end, pixel_from(middle + half, width));
      }
      std::uint32_t* const row_start = pixels + static_cast<std::size_t>(row) * stride;
      for (; first < end; first += pixels_at_once)
        shade.paint(row_start + first, static_cast<float>(first) + 0.5F - x, away_y);
    }
  }
}

}  // namespace

SoftCanvas::SoftCanvas(const Box& region)
    : region_(region),
      stride_(static_cast<std::size_t>(region.size().x) + pixels_at_once),
      pixels_(stride_ * static_cast<std::size_t>(region.size().y)) {}

void SoftCanvas::draw(std::span<const Stroke> strokes) {
  paint_strokes(strokes, region_, pixels_.data(), stride_);
}

void SoftCanvas::copy_to(const gl::Target& target, const Box& part) const {
  if (part.empty()) return;
  const Point corner = part.min - region_.min;
  target.fill(part,
              pixels_.data() + static_cast<std::size_t>(corner.y) * stride_ +
                  static_cast<std::size_t>(corner.x),
              stride_);
}

}  // namespace linepick
