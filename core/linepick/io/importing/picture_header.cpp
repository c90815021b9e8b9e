#include <linepick/io/importing/picture_header.hpp>

#include <algorithm>

#include <linepick/io/text/base64.hpp>
#include <linepick/model/content/picture.hpp>

namespace linepick {
namespace {

// Decodes only the bytes that are asked for. Those past the end of the file are 0.
class EncodedFile {
 public:
  explicit EncodedFile(std::string_view base64) : base64_(base64) {}

  std::size_t size() const { return base64_.size() / 4 * 3; }
  std::string bytes(std::size_t offset, std::size_t count) const {
    std::string some =
        from_base64(base64_.substr(std::min(offset / 3 * 4, base64_.size()), count / 3 * 4 + 8));
    some.resize(offset % 3 + count);
    return some.substr(offset % 3);
  }
  std::uint32_t big_endian(std::size_t offset, std::size_t count) const {
    std::uint32_t value = 0;
    for (const char byte : bytes(offset, count))
      value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }
  std::uint32_t little_endian(std::size_t offset, std::size_t count) const {
    std::uint32_t value = 0;
    while (count-- > 0) value = value << 8 | big_endian(offset + count, 1);
    return value;
  }

 private:
  std::string_view base64_;
};

Point size_of(std::uint32_t width, std::uint32_t height) {
  return {static_cast<double>(width), static_cast<double>(height)};
}

// A chunk has a length, a type, its data and a checksum. The first is IHDR.
PictureHeader header_of_png(const EncodedFile& file) {
  constexpr std::uint32_t has_alpha_flag = 4;
  PictureHeader header{size_of(file.big_endian(16, 4), file.big_endian(20, 4))};
  for (std::uint64_t at = 8; at < file.size() && (file.big_endian(25, 1) & has_alpha_flag) == 0;) {
    const std::string type = file.bytes(static_cast<std::size_t>(at) + 4, 4);
    header.is_opaque = type == "IDAT";
    if (header.is_opaque || type == "tRNS") break;
    at += std::uint64_t{12} + file.big_endian(static_cast<std::size_t>(at), 4);
  }
  return header;
}

// A segment has the byte FF, a marker, and a length. The size is in a start-of-frame segment, whose
// markers are C0 to CF, apart from three that mean other things.
PictureHeader header_of_jpeg(const EncodedFile& file) {
  for (std::size_t at = 2; at < file.size() && file.big_endian(at, 1) == 0xFF;) {
    const std::uint32_t marker = file.big_endian(at + 1, 1);
    if (marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
      return {size_of(file.big_endian(at + 7, 2), file.big_endian(at + 5, 2)), /*is_opaque=*/true};
    at += marker == 0xFF ? 1 : 2 + file.big_endian(at + 2, 2);
  }
  return {};
}

// The first chunk is a lossy picture, a lossless one, or the header of an extended file.
PictureHeader header_of_webp(const EncodedFile& file) {
  constexpr std::uint32_t fourteen_bits = 0x3FFF;
  const std::string type = file.bytes(12, 4);
  if (type == "VP8 ")
    return {size_of(file.little_endian(26, 2) & fourteen_bits,
                    file.little_endian(28, 2) & fourteen_bits),
            /*is_opaque=*/true};
  if (type == "VP8X")
    return {size_of(file.little_endian(24, 3) + 1, file.little_endian(27, 3) + 1)};
  if (type != "VP8L") return {};
  const std::uint32_t bits = file.little_endian(21, 4);
  return {size_of((bits & fourteen_bits) + 1, (bits >> 14 & fourteen_bits) + 1)};
}

}  // namespace

std::optional<PictureHeader> read_picture_header(std::string_view base64) {
  const std::string_view type = Picture::media_type_of(base64);
  const EncodedFile file(base64);
  PictureHeader header;
  if (type == "image/png") header = header_of_png(file);
  if (type == "image/jpeg") header = header_of_jpeg(file);
  if (type == "image/webp") header = header_of_webp(file);
  if (type == "image/gif")
    header.pixels = size_of(file.little_endian(6, 2), file.little_endian(8, 2));
  if (std::min(header.pixels.x, header.pixels.y) < 1) return std::nullopt;
  return header;
}

}  // namespace linepick
