// Reads the size of a picture from the start of its file. A reader needs that to place a picture,
// and has no library to decode one with.
#pragma once

#include <optional>
#include <string_view>

#include <linepick/geometry/point.hpp>

namespace linepick {

struct PictureHeader {
  Point pixels{};          // the width and the height, which are at least 1
  bool is_opaque = false;  // it is certain that no pixel is translucent
};

// Returns nothing unless the base64 starts as a PNG, JPEG, WebP or GIF file does.
std::optional<PictureHeader> read_picture_header(std::string_view base64);

}  // namespace linepick
