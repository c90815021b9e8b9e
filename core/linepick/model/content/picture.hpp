// A raster picture in a drawing. The libraries only pass its file through, and the program decodes
// it (raster/).
#pragma once

#include <memory>
#include <string>

#include <linepick/geometry/box.hpp>

namespace linepick {

// Its boxes are in coordinates of its own, in which y points down.
struct Picture {
  // A PNG, JPEG, WebP or GIF file in base64, which is how drawing files store it. If this is null,
  // a placeholder is painted: the picture is in another file, which is never opened, or is damaged.
  std::shared_ptr<const std::string> base64{};
  std::string address{};  // the URL of a picture that has a placeholder, so that it can be written
  Point pixels{};         // its width and height, as its header states them
  bool is_opaque = false;
  bool is_smoothed = true;  // when it is enlarged; otherwise its pixels show as squares
  Box place{};              // what all of its pixels cover
  Box window{};             // the part of that which shows

  // Recognises the format from the first characters of base64. Returns "" if it is none of those.
  static constexpr std::string_view media_type_of(std::string_view text) {
    if (text.starts_with("iVBORw0KGg")) return "image/png";
    if (text.starts_with("/9j/")) return "image/jpeg";
    if (text.starts_with("R0lGOD")) return "image/gif";
    return text.starts_with("UklGR") ? "image/webp" : "";
  }

  bool has_same_file(const Picture& other) const {
    if (!base64 || !other.base64) return base64 == other.base64 && address == other.address;
    return base64 == other.base64 || *base64 == *other.base64;
  }
};

}  // namespace linepick
