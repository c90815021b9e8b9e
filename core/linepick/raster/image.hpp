// An RGBA image in memory, with eight bits a channel.
#pragma once

#include <string_view>
#include <vector>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {

struct PixelSize {
  int width = 0;
  int height = 0;

  Box box() const { return {{0, 0}, {static_cast<double>(width), static_cast<double>(height)}}; }
  // Returns the index of a pixel in row-major order.
  std::size_t place_of(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
  // Returns the top left corner of a pixel, as fractions of the width and the height.
  Point share_at(int x, int y) const {
    return {static_cast<double>(x) / width, static_cast<double>(y) / height};
  }
  friend bool operator==(PixelSize, PixelSize) = default;
};

struct Image {
  PixelSize size{};
  std::vector<Color> pixels{};  // top row first; alpha is premultiplied unless stated

  // Returns a fully transparent image.
  static Image clear(PixelSize size) {
    return {size, std::vector<Color>(size.place_of(0, size.height), Color{0, 0, 0, 0})};
  }

  Color& at(int x, int y) { return pixels[size.place_of(x, y)]; }
  Color at(int x, int y) const { return pixels[size.place_of(x, y)]; }
};

inline Color premultiplied(Color color) {
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue})
    *channel = static_cast<std::uint8_t>((*channel * color.alpha + 127) / 255);
  return color;
}

}  // namespace linepick
