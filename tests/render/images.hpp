// Makes and compares the images that the renderer's tests look at.
#pragma once

#include <stb_image.h>

#include "render/export_image.hpp"
#include "support/system.hpp"

namespace linepick::test {

// The result's alpha is not premultiplied.
inline Image read_png(const fs::path& file) {
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
      stbi_load(file.c_str(), &image.size.width, &image.size.height, nullptr, 4), stbi_image_free);
  const auto* const first = reinterpret_cast<const Color*>(data.get());
  image.pixels.assign(first,
                      first + static_cast<std::ptrdiff_t>(image.size.width) * image.size.height);
  return image;
}

// Renders the file with rsvg-convert. `style` is a style sheet to add.
inline Image render_with_librsvg(const Scratch& folder, const fs::path& svg, PixelSize size,
                                 std::string_view style = "") {
  folder.write("added.css", style);
  const Outcome outcome =
      shell(folder, fmt::format("rsvg-convert -s added.css -w {} -h {} -o out.png '{}'", size.width,
                                size.height, svg.string()));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  Image image = read_png(folder / "out.png");
  std::ranges::transform(image.pixels, image.pixels.begin(), premultiplied);
  return image;
}

// Does the same, but leaves out text and pictures.
inline Image render_shapes_with_librsvg(const Scratch& folder, const fs::path& svg, PixelSize size,
                                        std::string_view more_style = "") {
  return render_with_librsvg(
      folder, svg, size, fmt::format("text, image {{ display: none !important }} {}", more_style));
}

// Returns our picture of the same.
inline Image render_shapes(const Drawing& drawing, const Camera& camera) {
  return render_with(drawing, {.camera = camera, .hides_content = true}, GpuRasterizer());
}

// Returns the camera that shows the drawing's page, with this many pixels on its longer side.
inline Camera page_camera(const Drawing& drawing, double side) {
  const Page page = *drawing.properties().page;
  const double zoom = side / std::max(page.size.x, page.size.y);
  const Point pixels{std::round(page.size.x * zoom), std::round(page.size.y * zoom)};
  return {page.box().centre(), zoom, pixels, 1, drawing.properties().y_up};
}

inline constexpr std::array color_channels{&Color::red, &Color::green, &Color::blue, &Color::alpha};

inline int largest_difference(Color one, Color other) {
  int largest = 0;
  for (const auto channel : color_channels)
    largest = std::max(largest, std::abs(one.*channel - other.*channel));
  return largest;
}

inline int largest_difference(const Image& one, const Image& other) {
  int largest = 0;
  for (std::size_t i = 0; i < one.pixels.size(); ++i)
    largest = std::max(largest, largest_difference(one.pixels[i], other.pixels.at(i)));
  return largest;
}

// Whether some channel of the colour is more than `levels` outside the range that the image has
// within two pixels of this place. Antialiasing can give any value inside that range.
inline bool is_foreign_to(const Image& image, int x, int y, Color color, int levels) {
  if (largest_difference(image.at(x, y), color) <= levels) return false;
  return std::ranges::any_of(color_channels, [&](auto channel) {
    int least = 255;
    int most = 0;
    for (int i = 0; i < 25; ++i) {
      const Color near = image.at(std::clamp(x + i % 5 - 2, 0, image.size.width - 1),
                                  std::clamp(y + i / 5 - 2, 0, image.size.height - 1));
      least = std::min<int>(least, near.*channel);
      most = std::max<int>(most, near.*channel);
    }
    return color.*channel < least - levels || color.*channel > most + levels;
  });
}

// Counts the pixels of either image whose colour the other does not have within two pixels.
inline std::size_t count_mismatches(const Image& one, const Image& other, int levels) {
  std::size_t count = 0;
  for (int y = 0; y < one.size.height; ++y) {
    for (int x = 0; x < one.size.width; ++x) {
      if (is_foreign_to(other, x, y, one.at(x, y), levels) ||
          is_foreign_to(one, x, y, other.at(x, y), levels))
        ++count;
    }
  }
  return count;
}

}  // namespace linepick::test
