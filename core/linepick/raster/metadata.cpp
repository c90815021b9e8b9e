#include <linepick/raster/metadata.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>

namespace linepick {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_header = "Exif\0\0"sv;

// A little-endian number is read by passing its bytes reversed.
template <class Bytes>
std::uint64_t read_big_endian(Bytes bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

std::string_view take_bytes(std::string_view& rest, std::uint64_t count) {
  const auto available = static_cast<std::size_t>(std::min<std::uint64_t>(count, rest.size()));
  const std::string_view taken = rest.substr(0, available);
  rest.remove_prefix(taken.size());
  return taken;
}

// A JPEG's compressed data runs up to the first 0xFF that is not followed by 0 (an escaped data
// byte), by another 0xFF (padding), or by 0xD0 to 0xD7 (a restart marker).
std::size_t size_of_scan(std::string_view data) {
  for (std::size_t at = 0; (at = data.find('\xff', at)) < data.size() - 1; ++at) {
    const auto next = static_cast<std::uint8_t>(data[at + 1]);
    if (next != 0 && next != 0xFF && (next < 0xD0 || next > 0xD7)) return at;
  }
  return data.size();
}

// A JFIF segment ends in the size and the pixels of a thumbnail, which may show what has since been
// cropped away. This returns it with a thumbnail of 0 x 0.
std::string without_thumbnail(std::string_view jfif_segment) {
  constexpr std::size_t thumbnail_offset = 16;
  std::string segment(jfif_segment.substr(0, thumbnail_offset));
  segment.resize(thumbnail_offset + 2);
  return segment.replace(2, 2, "\0\x10"sv);  // the new length, which leaves out the marker
}

// A JPEG segment is a marker, a length that includes itself, and data. Everything after the end
// marker is dropped, because phones put further pictures there, with their own Exif.
StrippedPicture strip_jpeg(std::string_view rest) {
  constexpr std::uint8_t end_of_image = 0xD9;
  constexpr std::uint8_t start_of_scan = 0xDA;
  constexpr std::uint8_t first_application = 0xE0;
  StrippedPicture stripped{std::string(take_bytes(rest, 2))};
  while (rest.size() >= 4) {
    const auto marker = static_cast<std::uint8_t>(rest[1]);
    if (rest[0] != '\xff' || marker == 0xFF) {
      rest.remove_prefix(1);
      continue;
    }
    if (marker == end_of_image) break;
    const std::string_view segment =
        take_bytes(rest, 2 + std::max<std::uint64_t>(read_big_endian(rest.substr(2, 2)), 2));
    const std::string_view data = segment.substr(4);
    if (data.starts_with(exif_header) && stripped.exif.empty())
      stripped.exif = data.substr(exif_header.size());
    // The markers from `first_application` up are for applications and comments. Of those, only the
    // three that say how to interpret the colours are kept.
    if (marker < first_application || data.starts_with("ICC_PROFILE\0"sv) ||
        (marker == first_application + 14 && data.starts_with("Adobe"))) {
      stripped.bytes += segment;
    } else if (data.starts_with("JFIF\0"sv)) {
      stripped.bytes += without_thumbnail(segment);
    }
    if (marker == start_of_scan && !rest.empty())
      stripped.bytes += take_bytes(rest, size_of_scan(rest));
  }
  stripped.bytes += "\xff\xd9";
  return stripped;
}

// A PNG chunk is a big-endian length, a name, data and a checksum. `CgBI` is not in the standard:
// it marks Apple's variant, whose pixels are stored differently.
StrippedPicture strip_png(std::string_view rest) {
  constexpr std::array kept{"IHDR"sv, "PLTE"sv, "IDAT"sv, "IEND"sv, "tRNS"sv, "gAMA"sv, "cHRM"sv,
                            "sRGB"sv, "iCCP"sv, "cICP"sv, "sBIT"sv, "bKGD"sv, "pHYs"sv, "CgBI"sv};
  StrippedPicture stripped{std::string(take_bytes(rest, 8))};
  while (rest.size() >= 12) {
    const std::string_view chunk = take_bytes(rest, 12 + read_big_endian(rest.substr(0, 4)));
    const std::string_view name = chunk.substr(4, 4);
    if (name == "eXIf") stripped.exif = chunk.substr(8, chunk.size() - 12);
    if (std::ranges::count(kept, name) > 0) stripped.bytes += chunk;
    if (name == "IEND") break;
  }
  return stripped;
}

// A WebP chunk is a name, a little-endian length, and data that is padded to an even size.
StrippedPicture strip_webp(std::string_view rest) {
  constexpr std::array kept{"VP8X"sv, "ICCP"sv, "ALPH"sv, "VP8 "sv, "VP8L"sv, "ANIM"sv, "ANMF"sv};
  constexpr char has_exif_or_xmp = 0x0C;
  StrippedPicture stripped{std::string(take_bytes(rest, 12))};
  while (rest.size() > 8) {
    const std::uint64_t size = read_big_endian(std::views::reverse(rest.substr(4, 4)));
    const std::string_view chunk = take_bytes(rest, 8 + size + size % 2);
    const std::string_view name = chunk.substr(0, 4);
    if (name == "EXIF")
      stripped.exif =
          chunk.substr(chunk.substr(8).starts_with(exif_header) ? 8 + exif_header.size() : 8);
    if (std::ranges::count(kept, name) == 0) continue;
    const std::size_t start = stripped.bytes.size();
    stripped.bytes += chunk;
    if (name == "VP8X" && size > 0) stripped.bytes[start + 8] &= ~has_exif_or_xmp;
  }
  // The RIFF header states the size of the rest of the file.
  for (std::size_t byte = 0; byte < 4 && stripped.bytes.size() >= 12; ++byte)
    stripped.bytes[4 + byte] = static_cast<char>((stripped.bytes.size() - 8) >> (8 * byte));
  return stripped;
}

}  // namespace

StrippedPicture without_metadata(std::string_view bytes) {
  if (bytes.starts_with('\xff')) return strip_jpeg(bytes);
  return bytes.starts_with("RIFF") ? strip_webp(bytes) : strip_png(bytes);
}

}  // namespace linepick
