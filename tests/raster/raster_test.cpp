// Tests the decoding of PNG, JPEG and WebP images, their Exif orientation and the removal of their
// metadata. The images are built in memory.
#include <webp/encode.h>
#include <zlib.h>

#include <linepick/raster/metadata.hpp>

#include "support/maps.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using namespace std::string_literals;

std::string as_webp(const Image& image) {
  std::uint8_t* data = nullptr;
  const std::size_t count = WebPEncodeLosslessRGBA(&image.pixels[0].red, image.size.width,
                                                   image.size.height, 4 * image.size.width, &data);
  std::string bytes(reinterpret_cast<char*>(data), count);
  WebPFree(data);
  return bytes;
}

// 0 is the top left, 1 the top right, and 2 and 3 are below those.
int green_quarter_of(const Image& image) {
  for (int quarter = 0; quarter < 4; ++quarter) {
    if (image.at(quarter % 2 * (image.size.width - 1), quarter / 2 * (image.size.height - 1))
            .green > 200)
      return quarter;
  }
  return -1;
}

TEST(Pictures, EachKindIsDecodedAndKeptAsItWas) {
  const Image image = quartered({64, 32});
  for (const std::string& bytes :
       {encode_png(image), encode_png(image, 300), encode_jpeg(image), as_webp(image)}) {
    const Underlay underlay = underlay_from(bytes);
    EXPECT_EQ(underlay.pixels, (Point{64, 32}));
    EXPECT_EQ(*underlay.base64, to_base64(bytes));
    EXPECT_EQ(green_quarter_of(decode_picture(underlay)), 1);
  }
}

TEST(Pictures, APhotographIsTurnedAsItsCameraWasHeld) {
  // Exif has eight orientations. Each is given by where the stored first row and first column
  // appear.
  constexpr std::array quarters{1, 0, 2, 3, 2, 3, 1, 0};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
        orientation + "\0\0\0\0\0\0"s;
    const Image shown =
        decode_picture(underlay_from(encode_jpeg(quartered({64, 32})).insert(2, exif)));
    EXPECT_EQ(shown.size.width, orientation <= 4 ? 64 : 32);
    EXPECT_EQ(green_quarter_of(shown), quarters[orientation - 1]) << int{orientation};
  }
}

// Returns a file in each format, with metadata that gives a location and a sideways orientation.
std::vector<std::string> with_metadata(const Image& image) {
  const std::string secret = "51.5N 0.1W";
  const std::string exif =
      "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s + secret;
  const auto big_endian = [](std::size_t number, int size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(number >> 8 * size);
    return bytes;
  };
  const auto segment = [&](const char* marker, const std::string& data) {
    return marker + big_endian(data.size() + 2, 2) + data;
  };
  const auto png_chunk = [&](const std::string& named) {
    return big_endian(named.size() - 4, 4) + named +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()), 4);
  };
  const auto riff_chunk = [&](const char* name, const std::string& data) {
    const std::string size = big_endian(data.size(), 4);
    return name + std::string(size.rbegin(), size.rend()) + data;
  };
  constexpr std::size_t png_header = 33, riff_header = 12;
  return {
      encode_jpeg(image).insert(2, segment("\xff\xe1", "Exif\0\0"s + exif) +
                                       segment("\xff\xfe", secret) + segment("\xff\xed", secret)) +
          secret,
      encode_png(image).insert(png_header,
                               png_chunk("eXIf" + exif) + png_chunk("tEXtPlace\0"s + secret)),
      riff_chunk("RIFF", "WEBP" + riff_chunk("VP8X", "\x0c\0\0\0\x3f\0\0\x1f\0\0"s) +
                             as_webp(image).substr(riff_header) + riff_chunk("EXIF", exif) +
                             riff_chunk("XMP ", secret))};
}

TEST(Pictures, OfAnyKindAreSetUprightAndLoseTheirLocation) {
  for (const std::string& bytes : with_metadata(quartered({64, 32}))) {
    const Underlay underlay = underlay_from(bytes);
    const Scratch folder;
    folder.write("kept", *underlay.base64);
    EXPECT_THAT(shell(folder, "base64 -d kept").out,
                testing::AllOf(testing::SizeIs(testing::Gt(50)),
                               testing::Not(testing::HasSubstr("51.5N"))));
    EXPECT_EQ(underlay.pixels, (Point{32, 64}));
    EXPECT_EQ(green_quarter_of(decode_picture(underlay)), 3);
  }
}

TEST(Pictures, OneThatNeedsNoTurningLosesItsMetadataButIsNotCompressedAgain) {
  const Image image = quartered({64, 32});
  std::vector<std::string> files = with_metadata(image);
  for (std::string& bytes : files) bytes[bytes.find("\x01\0\x06"s) + 2] = 1;
  EXPECT_EQ(*underlay_from(files[0]).base64, to_base64(encode_jpeg(image)));
  EXPECT_EQ(*underlay_from(files[1]).base64, to_base64(encode_png(image)));
  EXPECT_THAT(without_metadata(files[2]).bytes, testing::EndsWith(as_webp(image).substr(12)));
  const Underlay webp = underlay_from(files[2]);
  EXPECT_EQ(green_quarter_of(decode_picture(webp)), 1);
}

TEST(Pictures, AJpegLosesItsThumbnail) {
  const std::string plain = encode_jpeg(quartered({64, 32}));
  ASSERT_EQ(plain.substr(2, 9), "\xff\xe0\0\x10JFIF\0"s);
  // The thumbnail is of 2 x 1 pixels, which makes the segment 6 bytes longer.
  std::string with_thumbnail = plain;
  with_thumbnail.replace(18, 2, "\2\1secret").at(5) += 6;
  EXPECT_EQ(without_metadata(with_thumbnail).bytes, plain);
}

TEST(Pictures, AnAnimatedWebpKeepsItsFrames) {
  const std::string chunks = "WEBPANIM\2\0\0\0abANMF\2\0\0\0cd"s;
  EXPECT_EQ(without_metadata("RIFF\x22\0\0\0"s + chunks + "XMP \2\0\0\0ef"s).bytes,
            "RIFF\x18\0\0\0"s + chunks);
}

TEST(Pictures, OneThatIsDamagedOrTooLargeIsRefusedWithTheCause) {
  const Image image = quartered({64, 32});
  EXPECT_THAT([] { underlay_from("GIF89a"); }, refuses("no PNG, JPEG or WebP"));
  EXPECT_THAT([] { underlay_from(""); }, refuses("no PNG, JPEG or WebP"));
  EXPECT_THAT([&] { underlay_from(encode_png(image).substr(0, 60)); }, refuses("PNG is damaged"));
  EXPECT_THAT([&] { underlay_from(encode_jpeg(image).substr(0, 100)); },
              refuses("JPEG is damaged"));
  EXPECT_THAT([&] { underlay_from(as_webp(image).substr(0, 34)); }, refuses("WebP is damaged"));

  // Only their headers say so, and the rest would not decode.
  EXPECT_THAT([&] { underlay_from(encode_png(image).replace(16, 8, "\0\1\0\0\0\1\0\0"s)); },
              refuses("65536 x 65536", "16,384"));
  std::string jpeg = encode_jpeg(image);
  EXPECT_THAT(
      [&] { underlay_from(jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xff\xff\xff\xff")); },
      refuses("65535 x 65535"));
  EXPECT_EQ(underlay_from(encode_png(quartered({16'384, 1}))).pixels.x, 16'384);
}

TEST(Pictures, APngSaysHowLargeItIsOnPaper) {
  // 11,811 pixels a metre both ways, and the chunk's checksum.
  EXPECT_EQ(encode_png(quartered({2, 2}), 300).substr(33, 21),
            "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76"s);
}

}  // namespace
}  // namespace linepick::test
