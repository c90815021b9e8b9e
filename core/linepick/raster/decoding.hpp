// Decodes what a view needs of a PNG, JPEG, WebP or GIF picture (picture_part.hpp).
//
// PNG and JPEG are read row by row, and WebP is scaled by its own library, so memory follows the
// size of the result. The exceptions are a progressive JPEG, a lossless WebP and a GIF, which their
// libraries hold whole while they work. A picture that is too large is refused from its header.
//
// Exif orientation is ignored, as it is by librsvg, and so are colour profiles.
#pragma once

#include <linepick/model/content/picture.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/raster/picture_part.hpp>

namespace linepick {

// Throws an Error that says why, if the file cannot be decoded. An animated GIF gives its first
// frame. `progress` is called often, and may throw to cancel.
PicturePart decode_part(std::string_view bytes, const PictureView& view = {},
                        const Progress& progress = {});

// Reads the file to its last row, but keeps no pixels. Returns its size, or throws as above.
PixelSize check_picture_file(std::string_view bytes);

// Returns a sentence that says why the picture cannot be shown, or "" if it can. It costs as much
// as `check_picture_file`.
std::string find_picture_fault(const Picture& picture);
// Returns that sentence for what the functions above have thrown.
std::string picture_fault_for(std::string_view cause);

}  // namespace linepick
