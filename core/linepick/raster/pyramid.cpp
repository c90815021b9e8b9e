#include <linepick/raster/pyramid.hpp>

#include <array>

namespace linepick {
namespace {

// Along one axis, the two source pixels that a target pixel is interpolated between.
struct Sample {
  int target;
  int first;
  int second;
  int weight;  // that of the second, in 256ths
};

// The source's pixels cover the range `from`..`to` of the target's `count` pixels. Returns a sample
// for each target pixel whose centre is in that range.
std::vector<Sample> samples_along(int count, double from, double to, int source_count) {
  std::vector<Sample> samples;
  for (int target = 0; target < count; ++target) {
    const double fraction = (target + 0.5 - from) / (to - from);
    if (std::isnan(fraction) || fraction < 0 || fraction >= 1) continue;
    const double at = std::clamp(fraction * source_count - 0.5, 0.0, source_count - 1.0);
    const auto first = static_cast<int>(at);
    samples.push_back({target, first, std::min(first + 1, source_count - 1),
                       static_cast<int>(std::lround((at - first) * 256))});
  }
  return samples;
}

Image resampled(const Image& picture, PixelSize size, const Box& covered) {
  Image view = Image::clear(size);
  const auto columns = samples_along(size.width, covered.min.x, covered.max.x, picture.size.width);
  for (const Sample& row :
       samples_along(size.height, covered.min.y, covered.max.y, picture.size.height)) {
    for (const Sample& column : columns) {
      const std::array around{
          picture.at(column.first, row.first), picture.at(column.second, row.first),
          picture.at(column.first, row.second), picture.at(column.second, row.second)};
      const auto interpolate = [&](std::uint8_t Color::* channel) {
        const int upper =
            around[0].*channel * (256 - column.weight) + around[1].*channel * column.weight;
        const int lower =
            around[2].*channel * (256 - column.weight) + around[3].*channel * column.weight;
        // The two weights scale the sum by 65536, and adding half of that rounds to nearest.
        return static_cast<std::uint8_t>(
            (upper * (256 - row.weight) + lower * row.weight + 32768) >> 16);
      };
      view.at(column.target, row.target) = {interpolate(&Color::red), interpolate(&Color::green),
                                            interpolate(&Color::blue), interpolate(&Color::alpha)};
    }
  }
  return view;
}

}  // namespace

Pyramid::Pyramid(Image picture) {
  levels_.push_back(std::move(picture));
  while (levels_.back().pixels.size() > 1) {
    const PixelSize half{(levels_.back().size.width + 1) / 2, (levels_.back().size.height + 1) / 2};
    levels_.push_back(resampled(levels_.back(), half, half.box()));
  }
}

Image Pyramid::view(PixelSize size, const Box& covered) const {
  // Finds the smallest level that still has at least one pixel for each pixel that it covers.
  auto level = levels_.begin();
  while (level + 1 != levels_.end() && level[1].size.width >= covered.size().x &&
         level[1].size.height >= covered.size().y)
    ++level;
  return resampled(*level, size, covered);
}

}  // namespace linepick
