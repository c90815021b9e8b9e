// Encodes PNG and JPEG, and prepares a picture file to be an underlay: a picture that is shown
// beneath the lines for tracing.
#pragma once

#include <linepick/io/text/base64.hpp>
#include <linepick/model/setup/underlay.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

inline constexpr std::array<std::string_view, 4> picture_extensions{".png", ".jpg", ".jpeg",
                                                                    ".webp"};

// Makes an underlay from a picture file, with its metadata removed. If Exif data said that the
// picture was stored rotated or mirrored, it is turned upright and compressed again. The caller
// must set its position in the drawing. Throws an Error if the file cannot be decoded.
Underlay underlay_from(std::string_view bytes);

// Returns the underlay's picture in base64, with any metadata removed. A picture that came inside a
// drawing file has not been through `underlay_from`, so it may still have metadata.
std::string base64_without_metadata(const Underlay& underlay);

// The encoders expect colours that are not premultiplied. `dpi` is stored in the PNG as its
// resolution, which sets the size at which it prints.
std::string encode_png(const Image& image, std::optional<double> dpi = {});
std::string encode_jpeg(const Image& image);

}  // namespace linepick
