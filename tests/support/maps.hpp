// Sample tabletop maps and images, which are built in memory.
#pragma once

#include <fmt/core.h>

#include <linepick/raster/codecs.hpp>
#include <linepick/raster/decoding.hpp>

namespace linepick::test {

// Red, with a green top right quarter.
inline Image quartered(PixelSize size) {
  Image image = Image::clear(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      image.at(x, y) =
          2 * x >= size.width && 2 * y < size.height ? Color{0, 255, 0} : Color{255, 0, 0};
  }
  return image;
}

inline Image image_in(std::string_view bytes) {
  return decode_part(bytes).image;
}

inline Image decode_picture(const Underlay& underlay) {
  return image_in(from_base64(*underlay.base64));
}

// Two rooms of 4 x 4 squares. The wall between them has a door from y = 1 to 2, and an open one
// below.
inline std::string two_rooms(const std::string& base64 = to_base64(encode_png(quartered({80,
                                                                                         40})))) {
  return fmt::format(R"({{
  "format": 0.3,
  "resolution": {{"map_origin": {{"x": 0, "y": 0}}, "map_size": {{"x": 8, "y": 4}}, "pixels_per_grid": 10}},
  "line_of_sight": [
    [{{"x": 0.0, "y": 0}}, {{"x": 8, "y": 0, "z": 5}}, {{"x": 8, "y": 4}}, {{"x": 0, "y": 4}}, {{"x": 0.0, "y": 0}}],
    [{{"x": 4, "y": 0}}, {{"x": 4, "y": 1}}, {{"x": 4, "y": 1}}],
    [{{"x": 4, "y": 2}}, {{"x": 4, "y": 3}}]
  ],
  "portals": [
    {{"position": {{"x": 4, "y": 1.5}}, "bounds": [{{"x": 4, "y": 1}}, {{"x": 4, "y": 2}}], "rotation": 4.712389, "closed": true, "key": "brass"}},
    {{"position": {{"x": 4, "y": 3.5}}, "bounds": [{{"x": 4, "y": 3}}, {{"x": 4, "y": 4}}], "rotation": 1.570796, "closed": true, "linepick": "open"}}
  ],
  "lights": [{{"position": {{"x": 1, "y": 1}}, "range": 4.70}}],
  "software": "caf\u00e9",
  "image": "{}"
}}
)",
                     base64);
}

// The map goes on for so many squares outside the walls, and has no picture.
inline std::string two_rooms_with_a_margin(int margin) {
  std::string text = two_rooms("");
  const std::string_view place = R"({"x": 0, "y": 0}, "map_size": {"x": 8, "y": 4})";
  return text.replace(text.find(place), place.size(),
                      fmt::format(R"({{"x": {0}, "y": {0}}}, "map_size": {{"x": {1}, "y": {2}}})",
                                  -margin, 8 + 2 * margin, 4 + 2 * margin));
}

}  // namespace linepick::test
