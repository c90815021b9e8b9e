// A picture that lies under the lines, to trace or to play on. It is upright, whichever way y
// points.
#pragma once

#include <memory>
#include <string>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

struct Underlay {
  // Of a PNG, a JPEG or a WebP. Every file holds it so, and only the program decodes it.
  std::shared_ptr<const std::string> base64;
  Point pixels;  // across and down
  Page place;

  // Empty if it starts as none of the three does.
  static constexpr std::string_view media_type_of(std::string_view text) {
    if (text.starts_with("iVBORw0KGg")) return "image/png";
    if (text.starts_with("/9j/")) return "image/jpeg";
    return text.starts_with("UklGR") ? "image/webp" : "";
  }

  bool has_the_picture_of(const Underlay& other) const {
    return base64 == other.base64 || *base64 == *other.base64;
  }
  // The transform may only move it and scale it.
  void transform_by(const Transform& placing) {
    place = {placing(place.corner), placing.of_vector(place.size)};
  }
};

}  // namespace linepick
