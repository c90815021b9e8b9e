#include <linepick/backdrop/raster/pyramid.hpp>

#include <array>

namespace linepick {
namespace {

// Where a pixel of a view lies between two of a picture's, along one axis.
struct Between {
  int place;
  int first;
  int second;
  int share;  // of the second, in 256ths
};

// For each of `count` pixels that has its middle in the stretch which `source` pixels cover.
std::vector<Between> samples_along(int count, double from, double to, int source) {
  std::vector<Between> samples;
  for (int place = 0; place < count; ++place) {
    const double share = (place + 0.5 - from) / (to - from);
    if (std::isnan(share) || share < 0 || share >= 1) continue;
    const double at = std::clamp(share * source - 0.5, 0.0, source - 1.0);
    const auto first = static_cast<int>(at);
    samples.push_back({place, first, std::min(first + 1, source - 1),
                       static_cast<int>(std::lround((at - first) * 256))});
  }
  return samples;
}

Image resampled(const Image& picture, PixelSize size, const Box& covered) {
  Image view = Image::clear(size);
  const auto columns = samples_along(size.width, covered.min.x, covered.max.x, picture.size.width);
  for (const Between& row :
       samples_along(size.height, covered.min.y, covered.max.y, picture.size.height)) {
    for (const Between& column : columns) {
      const std::array around{
          picture.at(column.first, row.first), picture.at(column.second, row.first),
          picture.at(column.first, row.second), picture.at(column.second, row.second)};
      const auto mixed = [&](std::uint8_t Color::* channel) {
        const int upper =
            around[0].*channel * (256 - column.share) + around[1].*channel * column.share;
        const int lower =
            around[2].*channel * (256 - column.share) + around[3].*channel * column.share;
        return static_cast<std::uint8_t>((upper * (256 - row.share) + lower * row.share + 32768) >>
                                         16);
      };
      view.at(column.place, row.place) = {mixed(&Color::red), mixed(&Color::green),
                                          mixed(&Color::blue), mixed(&Color::alpha)};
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
  // The smallest that still has a pixel for each of the view's.
  auto level = levels_.begin();
  while (level + 1 != levels_.end() && level[1].size.width >= covered.size().x &&
         level[1].size.height >= covered.size().y)
    ++level;
  return resampled(*level, size, covered);
}

}  // namespace linepick
