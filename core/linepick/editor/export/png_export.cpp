#include <linepick/editor/export/png_export.hpp>

#include <fmt/core.h>

#include <linepick/editor/export/export.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/raster/codecs.hpp>

namespace linepick {
namespace {

constexpr double usual_print_dpi = 300;

// Parses a number above 0, which may be followed by one of the suffixes.
std::optional<double> parse_positive(std::string_view text,
                                     std::initializer_list<std::string_view> suffixes = {}) {
  text = trim(text);
  for (const std::string_view suffix : suffixes) {
    if (text.ends_with(suffix)) text = trim(text.substr(0, text.size() - suffix.size()));
  }
  const auto count = parse_quantity(text);
  return count > 0 && count < 1e12 ? count : std::nullopt;
}

// Parses "1:50", which may be followed by "at 150 dpi" or "@150".
std::optional<PngSize> parse_paper_scale(std::string_view text, Unit unit) {
  if (unit == Unit::none)
    throw Error("a drawing with no unit has no scale on paper: give it one with Unit and Page");
  const auto on_paper = parse_positive(take_until(text, ':'));
  const std::size_t at = std::min(text.find("at"), text.find('@'));
  const auto in_reality = parse_positive(text.substr(0, at));
  const auto dpi = at == std::string_view::npos
                       ? usual_print_dpi
                       : parse_positive(text.substr(at + (text[at] == '@' ? 1 : 2)), {"dpi"});
  if (!on_paper || !in_reality || !(dpi >= 1 && dpi <= 1e6)) return std::nullopt;
  return PngSize{.pixels_per_unit = convert(*on_paper / *in_reality, unit, Unit::in) * *dpi,
                 .dpi = dpi};
}

// Parses "10/mm", "70 px/5ft" or "10 px/unit". A "square" of a tabletop map is one unit.
std::optional<PngSize> parse_pixels_per_length(std::string_view text, Unit unit) {
  const auto pixels = parse_positive(take_until(text, '/'), {"px", "pixels"});
  text = trim(text);
  std::optional<double> length = 1;
  if (text != "unit" && text != "square")
    length = parse_length((unit_named(text) ? "1" : "") + std::string(text), unit);
  if (unit == Unit::none && !length)
    throw Error("this drawing has no unit, so give pixels to one of its own: 10 px/unit");
  if (!pixels || !(length > 0)) return std::nullopt;
  return PngSize{.pixels_per_unit = *pixels / *length};
}

// Returns the page. With no page, it returns all that is painted, with a small margin.
Box area_to_show(const Drawing& drawing, const Box& underlay) {
  if (const auto& page = drawing.properties().page) return page->box();
  Box box = painted_bounds(drawing);
  box.include(underlay);
  if (box.empty() || length(box.size()) == 0)
    box = box.empty() ? Box{{0, 0}, {1, 1}} : box.grown(1);
  return box.grown(length(box.size()) / 100);
}

Camera framing_of(const Drawing& drawing, const Box& underlay, const PngSize& size) {
  const Box box = area_to_show(drawing, underlay);
  const double zoom =
      size.pixels_per_unit.value_or(size.longer_side / std::max(box.size().x, box.size().y));
  const Point pixels{std::max(std::round(box.size().x * zoom), 1.0),
                     std::max(std::round(box.size().y * zoom), 1.0)};
  check_png_size(pixels);
  return {box.centre(), zoom, pixels, /*pixels_per_point=*/1, drawing.properties().y_up};
}

}  // namespace

PngSize parse_png_size(std::string_view text, Unit unit) {
  const std::string typed = to_lower(text);
  std::optional<PngSize> size;
  if (typed.find(':') != std::string::npos) {
    size = parse_paper_scale(typed, unit);
  } else if (typed.find('/') != std::string::npos) {
    size = parse_pixels_per_length(typed, unit);
  } else if (const auto side = parse_positive(typed, {"px", "pixels"}); side >= 1) {
    check_png_size({*side, 0});
    size = PngSize{*side};
  }
  if (!size)
    throw Error(fmt::format("{} is not a size such as 2000 px, 10 px/{} or 1:50 at 300 dpi",
                            excerpt(text), unit == Unit::none ? "unit" : name_of(unit)));
  return *size;
}

std::vector<std::string> example_png_sizes(const Drawing& drawing) {
  const Unit unit = drawing.properties().unit;
  const Point size = area_to_show(drawing, {}).size();
  const double side = std::max(size.x, size.y);
  std::vector<std::string> examples{"2000 px",
                                    fmt::format("{} px/{}", format_number(round_step(1500 / side)),
                                                unit == Unit::none ? "unit" : name_of(unit))};
  constexpr double a3_side = 420;  // in mm
  if (unit != Unit::none)
    examples.push_back(fmt::format(
        "1:{} at 300 dpi",
        format_number(round_step(std::max(convert(side, unit, Unit::mm) / a3_side, 1.0)))));
  return examples;
}

void check_png_size(Point pixels) {
  if (const double side = std::max(pixels.x, pixels.y); !(side <= largest_picture_side))
    throw Error(fmt::format("that is {:.0f} pixels a side, and a picture may have up to {}", side,
                            largest_picture_side_in_words));
}

ImageRequest image_request_for(const Drawing& drawing, const PngOptions& options) {
  const auto& underlay = drawing.setup().underlay;
  const Box underlay_box = underlay && options.with_underlay ? underlay->place.box() : Box{};
  return {.camera = framing_of(drawing, underlay_box, options.size),
          .has_underlay = options.with_underlay,
          .has_grid = options.with_grid};
}

FileWriter paint_png(const Drawing& drawing, const ExportOptions& options,
                     const RenderImage& render_image) {
  const PngOptions png{options.png_size, options.with_underlay, options.with_grid};
  LossReport losses;
  ImageRequest request = image_request_for(drawing, png);
  request.report_fault = [&](const std::string& fault) { losses.add_notice(fault); };
  const auto image = std::make_shared<const Image>(render_image(drawing, request));
  return [image, losses, dpi = png.size.dpi](Output& out) {
    out.advance(1, 1);  // so that progress is reported, which is the caller's chance to cancel
    out.print("{}", encode_png(*image, dpi));
    return losses;
  };
}

}  // namespace linepick
