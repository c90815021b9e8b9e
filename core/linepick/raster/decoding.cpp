#include <linepick/raster/decoding.hpp>

#include <cstdio>  // jpeglib.h needs FILE

#include <fmt/core.h>
#include <jerror.h>
#include <jpeglib.h>
#include <png.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <linepick/io/text/base64.hpp>
#include <linepick/model/error.hpp>

// libpng and libjpeg report a failure to a callback that must not return. Here it throws, and the
// exception passes through their frames, which own nothing that their destroy functions do not
// free.

namespace linepick {
namespace {

// stb takes nine bytes for each pixel of a GIF, however small the file is.
constexpr int max_gif_megapixels = 25;
// Each scan of a progressive JPEG is a pass over the whole picture. Real files have about ten.
constexpr int max_jpeg_scans = 100;

const std::uint8_t* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

PixelSize checked_size(std::int64_t width, std::int64_t height) {
  if (std::max(width, height) > largest_picture_side)
    throw Error(fmt::format("it is {} x {} pixels, and a picture may have up to {} a side", width,
                            height, largest_picture_side_in_words));
  if (std::min(width, height) < 1) throw Error("it has no pixels");
  return {static_cast<int>(width), static_cast<int>(height)};
}

[[noreturn]] void throw_damaged(std::string_view kind, const char* cause) {
  throw Error(fmt::format("this {} is damaged, or cut short{}", kind,
                          cause != nullptr ? fmt::format(" ({})", cause) : ""));
}

class PngDecoder {
 public:
  explicit PngDecoder(std::string_view bytes) : rest_(bytes) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  PicturePart decode(const PictureView& view, const Progress& progress) {
    const PartPlan plan(read_header(), view);
    const bool is_interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    Shrinker shrinker(plan, is_interlaced);
    for (int pass = 0; is_interlaced && pass < PNG_INTERLACE_ADAM7_PASSES - 1; ++pass) {
      read_pass({PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass), PNG_PASS_START_ROW(pass),
                 PNG_PASS_ROW_OFFSET(pass), plan.whole.height},
                plan, shrinker, progress);
    }
    // The last pass, which has the odd rows if there were others, can stop early.
    read_pass({0, 1, is_interlaced ? 1 : 0, is_interlaced ? 2 : 1, plan.rows.last}, plan, shrinker,
              progress);
    return std::move(shrinker).finish();
  }

 private:
  struct Pass {
    int first_x, x_step, first_y, y_step, end_y;
  };

  static void read_bytes(png_structp png, png_bytep to, std::size_t count) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) throw_damaged("PNG", nullptr);
    std::copy_n(unsigned_bytes(rest), count, to);
    rest.remove_prefix(count);
  }

  PixelSize read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, &rest_, read_bytes);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    // This skips every chunk that the pixels do not need, some of which are compressed.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    const PixelSize size =
        checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    depth_ = png_get_bit_depth(png_, info_);
    if (png_get_channels(png_, info_) == 1 && depth_ <= 8) {
      read_palette();
    } else {
      has_alpha_ =
          png_get_channels(png_, info_) % 2 == 0 || png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
    }
    png_read_update_info(png_, info_);
    row_.resize(png_get_rowbytes(png_, info_));
    return size;
  }

  // libpng would expand every pixel of a scanned plan to four bytes, even those out of view, and
  // that takes far longer than to decompress it. So greys are treated as a palette too.
  void read_palette() {
    png_colorp colors = nullptr;
    int color_count = 0;
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_color_16p transparent = nullptr;
    png_get_PLTE(png_, info_, &colors, &color_count);
    png_get_tRNS(png_, info_, &alphas, &alpha_count, &transparent);
    const bool is_grey = png_get_color_type(png_, info_) == PNG_COLOR_TYPE_GRAY;
    const int count = 1 << depth_;
    for (int index = 0; index < count; ++index) {
      Color color;
      if (is_grey) {
        color.red = color.green = color.blue = static_cast<std::uint8_t>(255 * index / (count - 1));
        if (transparent != nullptr && transparent->gray == index) color.alpha = 0;
      } else if (index < color_count) {
        color = {colors[index].red, colors[index].green, colors[index].blue};
        if (index < alpha_count) color.alpha = alphas[index];
      }
      palette_.push_back(premultiplied(color));
    }
  }

  // Fills `pixels` from the row that has just been read, starting at its pixel `first`.
  void convert_row(std::size_t first, std::span<Color> pixels) const {
    const std::uint8_t* const row = row_.data();
    if (palette_.empty()) {
      std::ranges::copy_n(reinterpret_cast<const Color*>(row) + first, std::ssize(pixels),
                          pixels.begin());
      if (has_alpha_) std::ranges::transform(pixels, pixels.begin(), premultiplied);
      return;
    }
    const Color* const palette = palette_.data();
    const std::size_t depth = depth_;
    const std::size_t mask = palette_.size() - 1;
    std::size_t bit = first * depth;
    for (Color& pixel : pixels) {
      pixel = palette[std::size_t{row[bit / 8]} >> (8 - depth - bit % 8) & mask];
      bit += depth;
    }
  }

  void read_pass(Pass pass, const PartPlan& plan, Shrinker& shrinker, const Progress& progress) {
    if (pass.first_x >= plan.whole.width) return;  // the file has no rows for an empty pass
    const auto count_before = [&](int x) {
      return (x - pass.first_x + pass.x_step - 1) / pass.x_step;
    };
    const int first = count_before(plan.columns.first);
    std::vector<Color> pixels(static_cast<std::size_t>(count_before(plan.columns.last) - first));
    std::vector<std::uint8_t> converted_row;
    for (int y = pass.first_y; y < pass.end_y; y += pass.y_step) {
      progress(static_cast<double>(y) / pass.end_y);
      png_read_row(png_, row_.data(), nullptr);
      if (y < plan.rows.first || y >= plan.rows.last) continue;
      // Plans and diagrams often repeat a row.
      if (row_ != converted_row) convert_row(static_cast<std::size_t>(first), pixels);
      converted_row = row_;
      shrinker.add(y, pass.first_x + first * pass.x_step, pass.x_step, pixels);
    }
  }

  std::string_view rest_;
  png_structp png_ = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp, const char* cause) { throw_damaged("PNG", cause); },
      [](png_structp, const char* /*warning*/) {});
  png_infop info_ = png_create_info_struct(png_);
  std::size_t depth_ = 8;       // the bits of each channel
  std::vector<Color> palette_;  // if this is empty, the rows are read as RGBA
  bool has_alpha_ = false;
  std::vector<std::uint8_t> row_;
};

class JpegDecoder {
 public:
  explicit JpegDecoder(const Progress& progress) : progress_(progress) {
    jpeg_.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail;
    // libjpeg would go on, and fill the rest with grey. Its other warnings do no harm.
    errors_.emit_message = [](j_common_ptr jpeg, int /*level*/) {
      if (jpeg->err->msg_code == JWRN_HIT_MARKER) fail(jpeg);
    };
    jpeg_.client_data = this;
    jpeg_create_decompress(&jpeg_);
    monitor_.progress_monitor = [](j_common_ptr jpeg) {
      const JpegDecoder& self = *static_cast<JpegDecoder*>(jpeg->client_data);
      if (self.jpeg_.input_scan_number > max_jpeg_scans) throw_damaged("JPEG", "too many scans");
      self.progress_(static_cast<double>(self.jpeg_.output_scanline) / self.jpeg_.image_height);
    };
    jpeg_.progress = &monitor_;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  PicturePart decode(std::string_view bytes, const PictureView& view) {
    jpeg_mem_src(&jpeg_, unsigned_bytes(bytes), bytes.size());
    jpeg_read_header(&jpeg_, TRUE);
    const PartPlan plan(checked_size(jpeg_.image_width, jpeg_.image_height), view);
    // libjpeg can do the first three halvings itself, for less than the cost of decoding in full.
    const int halvings = std::min({plan.columns.halvings, plan.rows.halvings, 3});
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = 1U << halvings;
    if (jpeg_.out_color_space != JCS_CMYK) jpeg_.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg_);

    PartPlan rest = plan;
    for (PixelRange* range : {&rest.columns, &rest.rows}) {
      *range = {range->first >> halvings, (range->last + (1 << halvings) - 1) >> halvings,
                range->halvings - halvings};
    }
    return {plan, read_rows(rest), plan.shrunk_area()};
  }

 private:
  [[noreturn]] static void fail(j_common_ptr jpeg) {
    // libjpeg has a limit of its own on the size, which it checks first.
    const jpeg_decompress_struct& own = static_cast<JpegDecoder*>(jpeg->client_data)->jpeg_;
    if (jpeg->err->msg_code == JERR_IMAGE_TOO_BIG) checked_size(own.image_width, own.image_height);
    std::array<char, JMSG_LENGTH_MAX> cause{};
    jpeg->err->format_message(jpeg, cause.data());
    throw_damaged("JPEG", cause.data());
  }

  // CMYK files follow Photoshop in storing each ink inverted.
  static Color from_cmyk(Color inks) { return with_alpha(premultiplied(inks), 255); }

  Image read_rows(const PartPlan& plan) {
    // Cropping may widen the range, to start at one of the file's blocks.
    auto first = static_cast<JDIMENSION>(plan.columns.first);
    auto width = static_cast<JDIMENSION>(plan.columns.size());
    jpeg_crop_scanline(&jpeg_, &first, &width);
    std::vector<Color> row(width);
    const std::span pixels =
        std::span(row).subspan(static_cast<JDIMENSION>(plan.columns.first) - first,
                               static_cast<std::size_t>(plan.columns.size()));
    Shrinker shrinker(plan);
    for (int y = 0; y < plan.rows.last; ++y) {
      auto* samples = reinterpret_cast<JSAMPROW>(row.data());
      jpeg_read_scanlines(&jpeg_, &samples, 1);
      if (y < plan.rows.first) continue;
      if (jpeg_.out_color_space == JCS_CMYK)
        std::ranges::transform(pixels, pixels.begin(), from_cmyk);
      shrinker.add(y, plan.columns.first, 1, pixels);
    }
    return std::move(shrinker).finish().image;
  }

  const Progress& progress_;
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr monitor_{};
  jpeg_decompress_struct jpeg_{};
};

PicturePart decode_webp(std::string_view bytes, const PictureView& view, const Progress& progress) {
  WebPDecoderConfig config;
  if (WebPInitDecoderConfig(&config) == 0 ||
      WebPGetFeatures(unsigned_bytes(bytes), bytes.size(), &config.input) != VP8_STATUS_OK)
    throw Error("this WebP is damaged at its start");
  const PartPlan plan(checked_size(config.input.width, config.input.height), view);
  if (config.input.has_animation != 0) throw Error("this WebP is an animation");
  const auto& [whole, columns, rows] = plan;
  Image image = Image::clear({columns.shrunk_size(), rows.shrunk_size()});

  WebPDecoderOptions& options = config.options;
  options.use_cropping = 1;
  options.crop_left = columns.first;
  options.crop_top = rows.first;
  options.crop_width = columns.size();
  options.crop_height = rows.size();
  options.use_scaling = columns.halvings + rows.halvings > 0 ? 1 : 0;
  options.scaled_width = image.size.width;
  options.scaled_height = image.size.height;
  config.output.colorspace = MODE_rgbA;  // premultiplied
  config.output.is_external_memory = 1;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-union-access)
  config.output.u.RGBA = {reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                          4 * image.size.width, image.pixels.size() * sizeof(Color)};

  // The file is given to the decoder in portions, so that it can be cancelled between them.
  constexpr std::size_t portions = 64;
  const std::unique_ptr<WebPIDecoder, decltype(&WebPIDelete)> decoder(
      WebPIDecode(nullptr, 0, &config), WebPIDelete);
  VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
  for (std::size_t count = 1; count <= portions && status == VP8_STATUS_SUSPENDED; ++count) {
    progress(static_cast<double>(count) / portions);
    status = WebPIUpdate(decoder.get(), unsigned_bytes(bytes), bytes.size() * count / portions);
  }
  if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
  if (status != VP8_STATUS_OK) throw_damaged("WebP", nullptr);
  return {plan,
          std::move(image),
          {whole.share_at(columns.first, rows.first), whole.share_at(columns.last, rows.last)}};
}

// stb reads zeros beyond the end of a file, and may take those for the end of a GIF's frame. This
// source notices.
struct StbSource {
  std::string_view rest;
  bool has_run_out = false;

  static StbSource& of(void* self) { return *static_cast<StbSource*>(self); }
  static void skip(void* self, int count) {
    std::string_view& left = of(self).rest;
    left.remove_prefix(std::min(left.size(), static_cast<std::size_t>(count)));
  }
  static int read(void* self, char* to, int wanted) {
    const auto count = static_cast<int>(of(self).rest.copy(to, static_cast<std::size_t>(wanted)));
    skip(self, count);
    if (count == 0) of(self).has_run_out = true;
    return count;
  }
  static int is_at_end(void* self) { return of(self).rest.empty() ? 1 : 0; }
};

PicturePart decode_with_stb(std::string_view bytes, const PictureView& view,
                            std::string_view kind) {
  const auto count = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(unsigned_bytes(bytes), count, &width, &height, nullptr) == 0)
    throw_damaged(kind, nullptr);
  const PartPlan plan(checked_size(width, height), view);
  if (kind == "GIF" && width * height > max_gif_megapixels * 1'000'000)
    throw Error(fmt::format("it is {} x {} pixels, and a GIF may have up to {} million in all",
                            width, height, max_gif_megapixels));
  constexpr stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::is_at_end};
  StbSource source{bytes};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_callbacks(&callbacks, &source, &width, &height, nullptr, 4), stbi_image_free);
  if (!decoded || source.has_run_out || plan.whole != PixelSize{width, height})
    throw_damaged(kind, decoded ? nullptr : stbi_failure_reason());
  const std::span pixels(reinterpret_cast<Color*>(decoded.get()), plan.whole.place_of(0, height));
  std::ranges::transform(pixels, pixels.begin(), premultiplied);
  Shrinker shrinker(plan);
  shrinker.add_all(pixels);
  return std::move(shrinker).finish();
}

}  // namespace

PicturePart decode_part(std::string_view bytes, const PictureView& view, const Progress& progress) {
  if (!progress) return decode_part(bytes, view, [](double /*fraction*/) {});
  if (bytes.size() > INT32_MAX) throw Error("a picture's file may have up to 2 GB");
  const std::string_view type = Picture::media_type_of(to_base64(bytes.substr(0, 12)));
  if (type == "image/jpeg") return JpegDecoder(progress).decode(bytes, view);
  if (type == "image/webp") return decode_webp(bytes, view, progress);
  if (type == "image/gif") return decode_with_stb(bytes, view, "GIF");
  if (type != "image/png") throw Error("it is no PNG, JPEG, WebP or GIF");
  // libpng cannot read Apple's variant, which starts with a chunk of this name.
  const bool is_apples = bytes.substr(0, 16).ends_with("CgBI");
  return is_apples ? decode_with_stb(bytes, view, "PNG") : PngDecoder(bytes).decode(view, progress);
}

PixelSize check_picture_file(std::string_view bytes) {
  return decode_part(bytes, {.area = {unit_square.max, unit_square.max}}).plan.whole;
}

std::string picture_fault_for(std::string_view cause) {
  return fmt::format("The picture cannot be shown: {}", cause);
}

std::string find_picture_fault(const Picture& picture) {
  if (!picture.base64) {
    const bool is_linked = !picture.address.empty() && !picture.address.starts_with("data:");
    return picture_fault_for(is_linked ? "it is in another file, which linepick does not open"
                                       : "it is damaged, or is no PNG, JPEG, WebP or GIF");
  }
  try {
    check_picture_file(from_base64(*picture.base64));
    return "";
  } catch (const Error& error) {
    return picture_fault_for(error.what());
  }
}

}  // namespace linepick
