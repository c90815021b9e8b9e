// Tests the decoding of parts of pictures against whole pictures that stb has decoded, and the
// cache and the resampler that use those parts.
#include <cstdio>

#include <jpeglib.h>
#include <png.h>
#include <stb_image.h>
#include <webp/encode.h>

#include <linepick/raster/picture_cache.hpp>
#include <linepick/raster/resampler.hpp>

#include "support/drawings.hpp"
#include "support/maps.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using namespace std::string_literals;

// Returns a PNG of random samples, which has transparency if `has_key` is set.
std::string random_png(Dice& dice, PixelSize size, int type, int depth, bool is_interlaced,
                       bool has_key) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &file,
      [](png_structp own, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(own))->append(data, data + count);
      },
      nullptr);
  png_set_IHDR(png, info, size.width, size.height, depth, type, is_interlaced ? 1 : 0, 0, 0);
  const auto random_bytes = [&](std::size_t count) {
    std::vector<png_byte> bytes(count);
    for (png_byte& byte : bytes) byte = static_cast<png_byte>(dice.below(256));
    return bytes;
  };
  std::vector<png_byte> colors = random_bytes(256 * sizeof(png_color));
  const png_color_16 key{.index = 0, .red = 1, .green = 1, .blue = 1, .gray = 1};
  if (type == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE(png, info, reinterpret_cast<png_colorp>(colors.data()), 1 << depth);
  if (has_key && (type & PNG_COLOR_MASK_ALPHA) == 0)
    png_set_tRNS(png, info, colors.data(), 2, &key);
  png_write_info(png, info);
  std::vector<png_byte> samples = random_bytes(png_get_rowbytes(png, info) * size.height);
  std::vector<png_bytep> rows;
  rows.reserve(size.height);
  // Each row is there twice, since the decoder takes a short cut for that.
  for (int y = 0; y < size.height; ++y)
    rows.push_back(&samples[y / 2 * png_get_rowbytes(png, info)]);
  png_write_image(png, rows.data());
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string jpeg_of(Image image, bool is_progressive, bool is_cmyk) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* data = nullptr;
  unsigned long count = 0;  // NOLINT(google-runtime-int)
  jpeg_mem_dest(&jpeg, &data, &count);
  jpeg.image_width = image.size.width;
  jpeg.image_height = image.size.height;
  jpeg.input_components = 4;
  jpeg.in_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, 95, TRUE);
  if (is_progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < image.size.height; ++y) {
    JSAMPROW row = &image.at(0, y).red;
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(data, std::free);
  return {data, data + count};
}

std::string webp_of(const Image& image, bool is_lossless) {
  std::uint8_t* data = nullptr;
  const auto [width, height] = image.size;
  const std::size_t count =
      is_lossless ? WebPEncodeLosslessRGBA(&image.pixels[0].red, width, height, 4 * width, &data)
                  : WebPEncodeRGBA(&image.pixels[0].red, width, height, 4 * width, 95, &data);
  const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> owner(data, WebPFree);
  return {data, data + count};
}

Image decoded_by_stb(const std::string& file) {
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &image.size.width, &image.size.height,
                            nullptr, 4),
      stbi_image_free);
  const std::span pixels(reinterpret_cast<Color*>(data.get()),
                         image.size.place_of(0, image.size.height));
  std::ranges::transform(pixels, std::back_inserter(image.pixels), premultiplied);
  return image;
}

// Red rises to the right and green downwards, so a pixel's colour says where it is.
Image ramps(PixelSize size) {
  Image image = Image::clear(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      image.at(x, y) = {static_cast<std::uint8_t>(255 * x / size.width),
                        static_cast<std::uint8_t>(255 * y / size.height), 90};
  }
  return image;
}

PictureView random_view(Dice& dice, PixelSize size) {
  const auto place = [&] { return Point{dice.between(0, 1), dice.between(0, 1)}; };
  const auto shown = [&](int count) { return count / std::exp2(dice.between(-1, 5)); };
  return {Box::around(place(), place()), {shown(size.width), shown(size.height)}};
}

// Returns the most that a channel of the part differs from the average of its block of the picture.
double error_of(const PicturePart& part, const Image& whole) {
  const auto& [size, columns, rows] = part.plan;
  double largest = 0;
  for (int i = 0; i < std::ssize(part.image.pixels); ++i) {
    const int left = columns.first + i % part.image.size.width * columns.step();
    const int top = rows.first + i / part.image.size.width * rows.step();
    const int width = std::min(columns.step(), size.width - left);
    const int count = width * std::min(rows.step(), size.height - top);
    for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha}) {
      int sum = 0;
      for (int j = 0; j < count; ++j) sum += whole.at(left + j % width, top + j / width).*channel;
      largest = std::max(
          largest, std::abs(static_cast<double>(sum) / count - part.image.pixels[i].*channel));
    }
  }
  return largest;
}

void expect_parts_to_match(Dice& dice, const std::string& file, const Image& whole,
                           double allowed) {
  for (int round = 0; round < 8; ++round) {
    const PictureView view = round == 0 ? PictureView{} : random_view(dice, whole.size);
    const PicturePart part = decode_part(file, view);
    ASSERT_EQ(part.plan.whole, whole.size);
    EXPECT_EQ(part.area.overlap(view.area), view.area);
    EXPECT_LE(part.image.size.width, 2 * view.pixels.x + 1);
    EXPECT_LE(error_of(part, whole), allowed) << "round " << round;
  }
}

TEST(Decoding, APartOfAnyKindOfPngIsTheAverageOfItsPixels) {
  Dice dice(1);
  const std::map<int, std::vector<int>> depths{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                               {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                               {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                               {PNG_COLOR_TYPE_RGB, {8, 16}},
                                               {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& [type, its_depths] : depths) {
    for (const int depth : its_depths) {
      for (int kind = 0; kind < 6; ++kind) {
        SCOPED_TRACE(fmt::format("type {}, depth {}, kind {}", type, depth, kind));
        // An interlaced picture as small as the last two has empty passes.
        const auto side = [&] { return 1 + static_cast<int>(dice.below(kind < 4 ? 70 : 4)); };
        const std::string file = random_png(dice, {side(), side()}, type, depth,
                                            kind % 2 == 1 || kind == 4, kind / 2 == 1);
        // stb truncates 16 bits to 8, where libpng rounds.
        expect_parts_to_match(dice, file, decoded_by_stb(file), depth == 16 ? 2.5 : 0.5);
      }
    }
  }
}

TEST(Decoding, APartOfAJpegOrAWebpIsInItsRightPlace) {
  Dice dice(2);
  const Image image = ramps({333, 205});
  for (const std::string& file :
       {jpeg_of(image, false, false), jpeg_of(image, true, false), jpeg_of(image, false, true)})
    expect_parts_to_match(dice, file, image, 10);

  // A WebP's blocks are stretched to fit, so its pixels are judged by where the part says they are.
  for (int round = 0; round < 16; ++round) {
    const PicturePart part =
        decode_part(webp_of(image, round % 2 == 0), random_view(dice, image.size));
    const PixelSize size = part.image.size;
    const auto [x, y] = std::pair{size.width / 2, size.height / 2};
    const Point place =
        Transform::onto(part.area)(midpoint(size.share_at(x, y), size.share_at(x + 1, y + 1)));
    EXPECT_NEAR(part.image.at(x, y).red, 255 * place.x, 5) << round;
    EXPECT_NEAR(part.image.at(x, y).green, 255 * place.y, 5) << round;
  }
}

// Its two pixels are red and transparent.
const std::string small_gif =
    "GIF89a\2\0\1\0\x80\0\0\xff\0\0\0\0\xff\x21\xf9\4\1\0\0\1\0"
    "\x2c\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;"s;

TEST(Decoding, AGifKeepsItsTransparencyAndAHugeOneIsRefused) {
  EXPECT_THAT(decode_part(small_gif).image.pixels,
              testing::ElementsAre(Color{255, 0, 0}, Color{0, 0, 0, 0}));
  EXPECT_THAT([] { decode_part(std::string(small_gif).replace(6, 4, "\0\x20\0\x20"s)); },
              refuses("8192 x 8192", "25 million"));
}

TEST(Decoding, ADamagedFileGivesAnErrorOrAPictureAndNothingWorse) {
  Dice dice(3);
  const Image image = ramps({40, 30});
  for (const std::string& file :
       {random_png(dice, image.size, PNG_COLOR_TYPE_PALETTE, 4, true, true), encode_png(image),
        jpeg_of(image, false, false), jpeg_of(image, true, false), webp_of(image, false),
        webp_of(image, true), small_gif}) {
    const auto fault_in = [](const std::string& bytes) {
      return find_picture_fault({std::make_shared<const std::string>(to_base64(bytes))});
    };
    EXPECT_EQ(fault_in(file), "");
    EXPECT_THAT(fault_in(file.substr(0, file.size() * 2 / 3)), testing::HasSubstr("is damaged"));
    for (int round = 0; round < 40; ++round) {
      std::string damaged = file;
      char& byte = damaged[dice.below(file.size())];
      byte = static_cast<char>(byte ^ 1 << dice.below(8));
      EXPECT_THAT(fault_in(damaged), testing::AnyOf("", testing::HasSubstr("cannot be shown")));
    }
  }
  EXPECT_THAT(find_picture_fault({.address = "beside.png"}), testing::HasSubstr("another file"));
}

TEST(Decoding, CanBeCancelledPartOfTheWayThrough) {
  struct Stop {};
  const Image image = ramps({200, 200});
  for (const std::string& file :
       {encode_png(image), jpeg_of(image, false, false), webp_of(image, false)}) {
    EXPECT_THROW(decode_part(file, {},
                             [](double fraction) {
                               if (fraction > 0.3) throw Stop{};
                             }),
                 Stop);
  }
}

TEST(PictureCache, KeepsToItsBudgetAndShrinksAPicturesLastPartInsteadOfDroppingIt) {
  const std::string png = encode_png(quartered({512, 512}));
  const PicturePart whole = decode_part(png);
  constexpr std::size_t budget = 4 << 20;
  PictureCache cache(budget);
  std::vector<PictureFile> files;
  for (int count = 0; count < 6; ++count) {
    cache.add(files.emplace_back(std::make_shared<const std::string>()), whole);
    EXPECT_LE(cache.size_in_bytes(), budget);
  }
  EXPECT_TRUE(cache.find(files.back(), {}).at(0)->plan.suits({}));
  const SharedPart oldest = cache.find(files.front(), {}).at(0);
  EXPECT_FALSE(oldest->plan.suits({}));
  EXPECT_EQ(oldest->area, unit_square);
  EXPECT_EQ(oldest->image.pixels, quartered({256, 256}).pixels);
}

// `covered` is where the picture is in an image of 20 x 10 pixels.
Image resampled(const Image& image, const Box& covered, bool is_smoothed = true) {
  const Resampler resampler(
      {.is_smoothed = is_smoothed, .place = unit_square, .window = unit_square},
      *Transform::onto(covered).inverse());
  const Box target{{0, 0}, {20, 10}};
  return resampler.resample(decode_part(encode_png(image), resampler.view_for(target)), target);
}

TEST(Resampler, AveragesFineStripesAlongEitherAxisAndIsClearBesideThePicture) {
  Image stripes = Image::clear({256, 256});
  for (std::size_t i = 0; i < stripes.pixels.size(); ++i)
    stripes.pixels[i] = i % 2 == 0 ? Color{} : Color{255, 255, 255};
  for (const double height : {13, 3000}) {
    const Image view = resampled(stripes, {{0, 0}, {13, height}});
    for (int x = 0; x < 13; ++x) EXPECT_NEAR(view.at(x, 5).red, 128, 1);
    EXPECT_EQ(view.at(13, 5).alpha, 0);
  }
}

TEST(Resampler, CopiesAPictureAtItsOwnSizeAndEnlargesItSmoothlyOrInSquares) {
  EXPECT_EQ(resampled(ramps({20, 10}), {{0, 0}, {20, 10}}).pixels, ramps({20, 10}).pixels);
  const Image two{{2, 1}, {Color{}, Color{200, 0, 0}}};
  const Image smooth = resampled(two, {{0, 0}, {20, 10}});
  const Image squares = resampled(two, {{0, 0}, {20, 10}}, false);
  for (int x = 0; x < 20; ++x) {
    EXPECT_NEAR(smooth.at(x, 3).red, std::clamp(20 * x - 90, 0, 200), 1);
    EXPECT_NEAR(squares.at(x, 3).red, x < 10 ? 0 : 200, 1);
  }
  EXPECT_NEAR(resampled(two, {{0, 0}, {10.25, 10}}).at(10, 3).alpha, 64, 1);
}

}  // namespace
}  // namespace linepick::test
