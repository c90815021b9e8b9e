// A raster picture that lies under the lines, to be traced or to serve as a map's artwork. It is
// shown upright whichever way the y axis points.
#pragma once

#include <memory>
#include <string>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/content/content.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

struct Underlay {
  // A PNG, JPEG or WebP file in base64. Drawing files store it in that form, so the library passes
  // it through and only the program decodes it.
  std::shared_ptr<const std::string> base64;
  Point pixels;  // the width and height in pixels
  Page place;    // the rectangle that it covers in the drawing

  // Returns it as any other picture is held. `y_up` is the drawing's.
  Content content(bool y_up) const {
    const Box all{{}, pixels};
    const Point scale{place.size.x / pixels.x, (y_up ? -place.size.y : place.size.y) / pixels.y};
    return {.picture = std::make_shared<const Picture>(
                Picture{.base64 = base64, .pixels = pixels, .place = all, .window = all}),
            .to_drawing = Transform::translation(place.corner + Point{0, y_up ? place.size.y : 0}) *
                          Transform::scaling(scale.x, scale.y)};
  }
  bool has_same_picture(const Underlay& other) const {
    return base64 == other.base64 || *base64 == *other.base64;
  }
  // The transform may only translate and scale.
  void transform_by(const Transform& mapping) {
    place = {mapping(place.corner), mapping.of_vector(place.size)};
  }
};

}  // namespace linepick
