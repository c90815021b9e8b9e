// A raster picture that lies under the lines, to be traced or to serve as a map's artwork. It is
// shown upright whichever way the y axis points.
#pragma once

#include <memory>
#include <string>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

struct Underlay {
  // A PNG, JPEG or WebP file in base64. Drawing files store it in that form, so the library passes
  // it through and only the program decodes it.
  std::shared_ptr<const std::string> base64;
  Point pixels;  // the width and height in pixels
  Page place;    // the rectangle that it covers in the drawing

  // Recognises the format from the first characters of base64. Returns "" if it is none of the
  // three.
  static constexpr std::string_view media_type_of(std::string_view text) {
    if (text.starts_with("iVBORw0KGg")) return "image/png";
    if (text.starts_with("/9j/")) return "image/jpeg";
    return text.starts_with("UklGR") ? "image/webp" : "";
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
