#include <linepick/raster/codecs.hpp>

#include <libexif/exif-data.h>
#include <png.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <linepick/model/error.hpp>
#include <linepick/raster/decoding.hpp>
#include <linepick/raster/metadata.hpp>

namespace linepick {
namespace {

const std::uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::string big_endian_bytes(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}
// The offset past a PNG's signature and header chunk.
constexpr std::size_t png_second_chunk = 33;

Color unpremultiplied(Color color) {
  if (color.alpha == 0) return color;
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue})
    *channel = static_cast<std::uint8_t>((*channel * 255 + color.alpha / 2) / color.alpha);
  return color;
}

// Returns the Exif orientation, from 1 (upright, and the default) to 8.
int orientation_of(std::string_view tiff) {
  const std::string block = std::string("Exif\0\0", 6).append(tiff);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(as_bytes(block), static_cast<unsigned>(block.size())),
      exif_data_unref);
  const ExifEntry* const entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  const int number = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return number >= 1 && number <= 8 ? number : 1;
}

Image upright(const Image& stored, int orientation) {
  const bool swaps = orientation >= 5;
  const bool from_the_right =
      orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_the_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image turned = Image::clear({swaps ? stored.size.height : stored.size.width,
                               swaps ? stored.size.width : stored.size.height});
  for (int y = 0; y < stored.size.height; ++y) {
    for (int x = 0; x < stored.size.width; ++x) {
      (swaps ? turned.at(y, x) : turned.at(x, y)) =
          stored.at(from_the_right ? stored.size.width - 1 - x : x,
                    from_the_bottom ? stored.size.height - 1 - y : y);
    }
  }
  return turned;
}

void append_bytes(void* to, void* data, int count) {
  static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                        static_cast<std::size_t>(count));
}

}  // namespace

std::string base64_without_metadata(const Underlay& underlay) {
  return to_base64(without_metadata(from_base64(*underlay.base64)).bytes);
}

Underlay underlay_from(std::string_view bytes) {
  // A GIF's metadata cannot be removed, and tabletop programs do not take one.
  const std::string_view type = Picture::media_type_of(to_base64(bytes.substr(0, 12)));
  if (type.empty() || type == "image/gif") throw Error("it is no PNG, JPEG or WebP");
  PixelSize size = check_picture_file(bytes);
  StrippedPicture stripped = without_metadata(bytes);
  if (const int orientation = orientation_of(stripped.exif); orientation != 1) {
    Image image = upright(decode_part(bytes).image, orientation);
    std::ranges::transform(image.pixels, image.pixels.begin(), unpremultiplied);
    size = image.size;
    // JPEG keeps a photograph many times smaller than PNG would, but cannot hold transparency.
    const bool is_a_photograph =
        !bytes.starts_with("\x89PNG") &&
        std::ranges::all_of(image.pixels, [](Color pixel) { return pixel.alpha == 255; });
    stripped.bytes = is_a_photograph ? encode_jpeg(image) : encode_png(image);
  }
  return {std::make_shared<const std::string>(to_base64(stripped.bytes)), size.box().max, {}};
}

std::string encode_jpeg(const Image& image) {
  constexpr int quality = 92;
  std::string bytes;
  stbi_write_jpg_to_func(append_bytes, &bytes, image.size.width, image.size.height, 4,
                         image.pixels.data(), quality);
  return bytes;
}

std::string encode_png(const Image& image, std::optional<double> dpi) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = static_cast<png_uint_32>(image.size.width);
  png.height = static_cast<png_uint_32>(image.size.height);
  png.format = PNG_FORMAT_RGBA;
  // This flag halves the time. A picture of dense lines is no larger with it, but one of flat
  // colours is at least twice as large.
  png.flags = PNG_IMAGE_FLAG_FAST;
  // The buffer has the worst-case size. It is left uninitialised, so unused pages take no memory.
  png_alloc_size_t count = PNG_IMAGE_PNG_SIZE_MAX(png);
  const std::unique_ptr<char, decltype(&std::free)> buffer(static_cast<char*>(std::malloc(count)),
                                                           std::free);
  if (!buffer || png_image_write_to_memory(&png, buffer.get(), &count, 0, image.pixels.data(), 0,
                                           nullptr) == 0)
    throw std::bad_alloc();
  std::string bytes(buffer.get(), count);
  if (!dpi) return bytes;
  // libpng's simplified interface cannot write a resolution, so a pHYs chunk is inserted by hand.
  // Its nine bytes are the x and y resolutions, and a 1 that says that they are per metre.
  const std::string pixels_per_metre =
      big_endian_bytes(static_cast<std::uint32_t>(std::lround(*dpi / 0.0254)));
  const std::string chunk = "pHYs" + pixels_per_metre + pixels_per_metre + '\1';
  const auto checksum = static_cast<std::uint32_t>(crc32_z(0, as_bytes(chunk), chunk.size()));
  return bytes.insert(png_second_chunk, big_endian_bytes(9) + chunk + big_endian_bytes(checksum));
}

}  // namespace linepick
