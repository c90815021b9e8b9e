#include "render/backdrop_rasterizer.hpp"

#include <utility>

#include <fmt/core.h>

#include <linepick/model/error.hpp>

#include "render/render_options.hpp"

#ifdef LINEPICK_HAS_LIBRSVG
#include <librsvg/rsvg.h>
#endif

namespace linepick {

Camera BackdropRasterizer::limit_zoom(Camera camera) const {
  // Cairo's fixed-point coordinates overflow at eight million pixels, so the diagonal is kept to a
  // quarter of that. `max_scale` is in pixels for each unit of the SVG.
  const double max_scale = std::min(backdrop_.max_scale, 2e6 / length(backdrop_.size));
  camera.zoom = std::min(
      camera.zoom, max_scale / backdrop_.to_drawing.largest_scale() / camera.pixels_per_point);
  return camera;
}

#ifdef LINEPICK_HAS_LIBRSVG

namespace {

template <auto Free, class Object>
auto owned(Object* object) {
  return std::unique_ptr<Object, decltype(Free)>(object, Free);
}

std::string message_of(GError* error) {
  const auto owner = owned<g_error_free>(error);
  return error != nullptr ? error->message : "librsvg gave no reason";
}

// Returns the styles of a DXF's backdrop that depend on the zoom. They make the class `thin` one
// screen point wide, and hide each class `emN` (text of up to 2^N units) that would be thousands of
// pixels high. FreeType fails on such letters, even if they are out of sight.
std::string build_style_sheet(double pixels_per_unit, double pixels_per_point) {
  constexpr int largest_em = 12;  // as a power of two
  std::string css = fmt::format(".thin{{stroke-width:{}}}", pixels_per_point / pixels_per_unit);
  const int first_hidden = largest_em + 1 - static_cast<int>(std::ceil(std::log2(pixels_per_unit)));
  // librsvg keeps what an earlier sheet has set, so every class is set each time.
  for (int power = -64; power < 64; ++power)
    css += fmt::format(".em{}{{display:{}}}", power, power < first_hidden ? "inline" : "none");
  return css;
}

// Cairo's pixels are premultiplied, as an `Image`'s are, so only their channels are reordered.
Image read_surface(cairo_surface_t* surface, PixelSize size) {
  cairo_surface_flush(surface);
  const auto count = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
  const auto* const words =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
  Image image{size, std::vector<Color>(count)};
  std::transform(words, words + count, image.pixels.begin(), [](std::uint32_t argb) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return Color{byte(16), byte(8), byte(0), byte(24)};
  });
  return image;
}

std::shared_ptr<void> parse_svg(const std::string& svg, double dpi) {
  if (svg.empty()) return nullptr;
  const auto stream = owned<g_object_unref>(
      g_memory_input_stream_new_from_data(svg.data(), static_cast<gssize>(svg.size()), nullptr));
  GError* error = nullptr;
  // An embedded photograph would exceed the XML parser's default size limits.
  RsvgHandle* const handle = rsvg_handle_new_from_stream_sync(
      stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
  if (handle == nullptr) throw Error(message_of(error));
  rsvg_handle_set_dpi(handle, dpi);
  return {handle, g_object_unref};
}

}  // namespace

BackdropRasterizer::BackdropRasterizer(Backdrop backdrop)
    : backdrop_(std::move(backdrop)),
      handles_{parse_svg(std::exchange(backdrop_.svg_under, {}), backdrop_.dpi),
               parse_svg(std::exchange(backdrop_.svg, {}), backdrop_.dpi)} {}

Image BackdropRasterizer::paint(Side side, const Camera& camera) const {
  if (!has(side)) return {};
  auto* const handle = static_cast<RsvgHandle*>(handles_[static_cast<std::size_t>(side)].get());
  const Transform& to_drawing = backdrop_.to_drawing;
  const double scale = camera.zoom * camera.pixels_per_point;
  const Point x_axis = camera.flipped(to_drawing.x_axis) * scale;
  const Point y_axis = camera.flipped(to_drawing.y_axis) * scale;
  const Point origin = camera.to_screen(to_drawing.origin) * camera.pixels_per_point;

  if (backdrop_.has_classes) {
    const std::string css = build_style_sheet(length(x_axis), camera.pixels_per_point);
    rsvg_handle_set_stylesheet(handle, reinterpret_cast<const guint8*>(css.data()), css.size(),
                               nullptr);
  }
  const PixelSize size = RenderOptions{camera}.size();
  const auto surface = owned<cairo_surface_destroy>(
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
  const auto cairo = owned<cairo_destroy>(cairo_create(surface.get()));
  const cairo_matrix_t matrix{x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y};
  cairo_set_matrix(cairo.get(), &matrix);
  if (const cairo_status_t status = cairo_status(cairo.get()); status != CAIRO_STATUS_SUCCESS)
    throw Error(cairo_status_to_string(status));

  const RsvgRectangle viewport{0, 0, backdrop_.size.x, backdrop_.size.y};
  GError* error = nullptr;
  if (rsvg_handle_render_document(handle, cairo.get(), &viewport, &error) == FALSE)
    throw Error(message_of(error));
  return read_surface(surface.get(), size);
}

#else

BackdropRasterizer::BackdropRasterizer(Backdrop backdrop) : backdrop_(std::move(backdrop)) {
  if (!backdrop_.svg.empty() || !backdrop_.svg_under.empty())
    throw Error("this linepick was built without librsvg");
}

Image BackdropRasterizer::paint(Side /*side*/, const Camera& /*camera*/) const {
  return {};
}

#endif

}  // namespace linepick
