// Strips the metadata from a picture file. A photograph may record where, when and by whom it was
// taken, and a drawing that holds it is passed on to other people.
//
// Only the blocks that are needed to show the picture are kept, so unknown kinds are removed too.
// The pixel data is copied, and not compressed again.
#pragma once

#include <string>
#include <string_view>

namespace linepick {

struct StrippedPicture {
  std::string bytes;
  // The Exif block that was removed, from its TIFF header on, or empty. It points into the input.
  std::string_view exif{};
};

// The bytes must be a PNG, a JPEG or a WebP. A truncated file is kept as far as it goes.
StrippedPicture without_metadata(std::string_view bytes);

}  // namespace linepick
