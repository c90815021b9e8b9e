// PNG, JPEG and WebP. What cannot be decoded throws an Error that says why, and one that is too
// large does so from its first bytes.
#pragma once

#include <linepick/backdrop/raster/image.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick {

inline constexpr std::array<std::string_view, 4> picture_extensions{".png", ".jpg", ".jpeg",
                                                                    ".webp"};

Image decode_picture(const Underlay& underlay);
// From a file's bytes, less their metadata. A picture that was stored sideways is turned upright
// and compressed again, since only that metadata said so. It has no place yet.
Underlay underlay_from(std::string_view bytes);

// Its picture, in base64, less any metadata that the file that it came in has left there.
std::string bare_base64_of(const Underlay& underlay);

// Their colours must not be premultiplied, unless they are opaque. With a `dpi`, it prints at that
// size.
std::string encode_png(const Image& image, std::optional<double> dpi = {});
std::string encode_jpeg(const Image& image);
std::string to_base64(std::string_view bytes);

}  // namespace linepick
