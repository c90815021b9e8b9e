// Takes what a picture's file says about itself away from its pixels. A photograph may tell where,
// when and by whom it was taken, and a drawing that holds it is passed on to other people.
//
// Only the blocks that decoding needs are kept, so any kind that is not known goes too. The pixels
// are not compressed again.
#pragma once

#include <string>
#include <string_view>

namespace linepick {

struct BarePicture {
  std::string bytes;
  std::string_view exif{};  // from its TIFF header on, within the original; empty if it had none
};

// For a PNG, a JPEG or a WebP. One that is cut short is kept as far as it goes.
BarePicture without_metadata(std::string_view bytes);

}  // namespace linepick
