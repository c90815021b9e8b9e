#include <linepick/raster/resampler.hpp>

#include <bit>

namespace linepick {
namespace {

// A colour with 16 bits for each channel, so that one multiplication weights all four.
using WideColor = std::uint64_t;
constexpr WideColor low_bytes = 0x00FF'00FF'00FF'00FF;
constexpr int whole_weight = 256;

WideColor widen(Color color) {
  const WideColor bytes = std::bit_cast<std::uint32_t>(color);
  return (bytes | bytes << 24) & low_bytes;
}
Color narrow(WideColor wide) {
  return std::bit_cast<Color>(static_cast<std::uint32_t>(wide | wide >> 24));
}
// Divides a weighted sum by `whole_weight`, with rounding.
WideColor without_weight(WideColor sum) {
  return (sum + 0x0080'0080'0080'0080) >> 8 & low_bytes;
}

// The filter along one axis of a part. Lengths are in 256ths of the part's pixels.
class BoxFilter {
 public:
  // The three pixels that the box may touch, and their weights.
  struct Taps {
    std::array<int, 3> pixels;
    std::array<WideColor, 3> weights;
  };

  // The part has `count` pixels from `from` to `to`. `width` is that of the target's pixel.
  BoxFilter(int count, double from, double to, double width, bool is_smoothed)
      : last_(count - 1),
        from_(from),
        scale_(whole_weight * count / (to - from)),
        width_(static_cast<int>(std::clamp<double>(
            std::round(width * scale_), is_smoothed ? whole_weight : 1, 2 * whole_weight))),
        per_width_(((whole_weight << 16) + width_ - 1) / width_) {}

  Taps taps_at(double place) const {
    // Counting from two pixels before the first keeps this positive, so that it rounds down.
    const int start = static_cast<int>(
        std::clamp((place - from_) * scale_ + 2 * whole_weight + 0.5 - width_ / 2.0, 0.0,
                   (last_ + 2.0) * whole_weight));
    const int first = start / whole_weight - 2;
    const int in_first = whole_weight - start % whole_weight;
    const auto weight_of = [&](int length) {
      return static_cast<WideColor>(std::min(length, width_) * per_width_ >> 16);
    };
    const WideColor one = weight_of(in_first);
    const WideColor two = weight_of(in_first + whole_weight);
    return {{std::max(first, 0), std::clamp(first + 1, 0, last_), std::min(first + 2, last_)},
            {one, two - one, whole_weight - two}};
  }

 private:
  int last_;
  double from_;
  double scale_;
  int width_;
  int per_width_;  // the weight of each unit of length, in 65536ths
};

WideColor filtered(const Image& image, const BoxFilter::Taps& across, const BoxFilter::Taps& down) {
  WideColor sum = 0;
  for (std::size_t i = 0; i < 3 && (i == 0 || down.weights[i] != 0); ++i) {
    const Color* const row = image.pixels.data() + image.size.place_of(0, down.pixels[i]);
    sum += down.weights[i] * without_weight(widen(row[across.pixels[0]]) * across.weights[0] +
                                            widen(row[across.pixels[1]]) * across.weights[1] +
                                            widen(row[across.pixels[2]]) * across.weights[2]);
  }
  return without_weight(sum);
}

// Returns the fraction of a pixel that is between two edges, given how far its centre is past each.
double coverage_between(double past_first, double past_second) {
  return std::clamp(past_first + 0.5, 0.0, 1.0) - std::clamp(past_second + 0.5, 0.0, 1.0);
}

}  // namespace

Resampler::Resampler(const Picture& picture, const Transform& from_target)
    : from_target_(from_target),
      pixel_size_{std::hypot(from_target.x_axis.x, from_target.y_axis.x),
                  std::hypot(from_target.x_axis.y, from_target.y_axis.y)},
      window_(Transform::onto(picture.place)
                  .inverse()
                  .value_or(Transform{})
                  .bounds_of(picture.window)
                  .overlap(unit_square)),
      is_smoothed_(picture.is_smoothed) {}

PictureView Resampler::view_for(const Box& pixels) const {
  return {from_target_.bounds_of(pixels).overlap(unit_square),
          {1 / pixel_size_.x, 1 / pixel_size_.y}};
}

Image Resampler::resample(const PicturePart& part, const Box& pixels) const {
  Image image =
      Image::clear({static_cast<int>(pixels.size().x), static_cast<int>(pixels.size().y)});
  const BoxFilter across(part.image.size.width, part.area.min.x, part.area.max.x, pixel_size_.x,
                         is_smoothed_);
  const BoxFilter down(part.image.size.height, part.area.min.y, part.area.max.y, pixel_size_.y,
                       is_smoothed_);
  const Box reached = from_target_.bounds_of(pixels.grown(1));
  const bool is_inside = window_.overlap(reached) == reached;
  const auto coverage_at = [&](Point place) {
    const Point past_min = place - window_.min;
    const Point past_max = place - window_.max;
    return coverage_between(past_min.x / pixel_size_.x, past_max.x / pixel_size_.x) *
           coverage_between(past_min.y / pixel_size_.y, past_max.y / pixel_size_.y);
  };
  const auto place_at = [&](int x, int y) {
    return from_target_(pixels.min + Point{x + 0.5, y + 0.5});
  };
  // Most pictures are not turned. The taps are then the same along each row, and down each column.
  const bool is_upright = from_target_.x_axis.y == 0 && from_target_.y_axis.x == 0;
  std::vector<BoxFilter::Taps> columns(static_cast<std::size_t>(image.size.width));
  for (int y = 0; y < image.size.height; ++y) {
    BoxFilter::Taps row{};
    for (int x = 0; x < image.size.width; ++x) {
      BoxFilter::Taps& column = columns[static_cast<std::size_t>(x)];
      if (y == 0 || !is_upright) column = across.taps_at(place_at(x, y).x);
      if (x == 0 || !is_upright) row = down.taps_at(place_at(x, y).y);
      const double coverage = is_inside ? 1 : coverage_at(place_at(x, y));
      if (!(coverage > 0)) continue;
      WideColor color = filtered(part.image, column, row);
      if (coverage < 1)
        color =
            without_weight(color * static_cast<WideColor>(std::lround(coverage * whole_weight)));
      image.at(x, y) = narrow(color);
    }
  }
  return image;
}

}  // namespace linepick
