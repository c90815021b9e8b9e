#include <linepick/editor/export/png_export.hpp>

#include <fmt/core.h>

#include <linepick/editor/quantity.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

constexpr double usual_print_dpi = 300;

// Above 0, with any of those words after it.
std::optional<double> count_of(std::string_view text,
                               std::initializer_list<std::string_view> words = {}) {
  text = trim(text);
  for (const std::string_view word : words) {
    if (text.ends_with(word)) text = trim(text.substr(0, text.size() - word.size()));
  }
  const auto count = parse_quantity(text);
  return count > 0 && count < 1e12 ? count : std::nullopt;
}

std::optional<PngSize> scale_on_paper(std::string_view text, Unit unit) {
  if (unit == Unit::none)
    throw Error("a drawing with no unit has no scale on paper: give it one with Unit and Page");
  const auto on_paper = count_of(take_until(text, ':'));
  const std::size_t at = std::min(text.find("at"), text.find('@'));
  const auto in_truth = count_of(text.substr(0, at));
  const auto dpi = at == std::string_view::npos
                       ? usual_print_dpi
                       : count_of(text.substr(at + (text[at] == '@' ? 1 : 2)), {"dpi"});
  if (!on_paper || !in_truth || !(dpi >= 1 && dpi <= 1e6)) return std::nullopt;
  return PngSize{.pixels_per_unit = convert(*on_paper / *in_truth, unit, Unit::in) * *dpi,
                 .dpi = dpi};
}

std::optional<PngSize> pixels_a_length(std::string_view text, Unit unit) {
  const auto pixels = count_of(take_until(text, '/'), {"px", "pixels"});
  text = trim(text);
  std::optional<double> length = 1;
  if (text != "unit" && text != "square")
    length = parse_length((unit_named(text) ? "1" : "") + std::string(text), unit);
  if (unit == Unit::none && !length)
    throw Error("this drawing has no unit, so give pixels to one of its own: 10 px/unit");
  if (!pixels || !(length > 0)) return std::nullopt;
  return PngSize{.pixels_per_unit = *pixels / *length};
}

Box framed_by(const Drawing& drawing, const Box& more) {
  if (const auto& page = drawing.properties().page) return page->box();
  Box box = visible_bounds(drawing);
  box.include(more);
  if (box.empty() || length(box.size()) == 0)
    box = box.empty() ? Box{{0, 0}, {1, 1}} : box.grown(1);
  return box.grown(length(box.size()) / 100);
}

Camera framing_of(const Drawing& drawing, const Box& more, const PngSize& size) {
  const Box box = framed_by(drawing, more);
  const double zoom =
      size.pixels_per_unit.value_or(size.longer_side / std::max(box.size().x, box.size().y));
  const Point pixels{std::max(std::round(box.size().x * zoom), 1.0),
                     std::max(std::round(box.size().y * zoom), 1.0)};
  check_png_size(pixels);
  return {box.centre(), zoom, pixels, 1, drawing.properties().y_up};
}

}  // namespace

PngSize parse_png_size(std::string_view text, Unit unit) {
  const std::string typed = to_lower(text);
  std::optional<PngSize> size;
  if (typed.find(':') != std::string::npos) {
    size = scale_on_paper(typed, unit);
  } else if (typed.find('/') != std::string::npos) {
    size = pixels_a_length(typed, unit);
  } else if (const auto side = count_of(typed, {"px", "pixels"}); side >= 1) {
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
  const Point size = framed_by(drawing, {}).size();
  const double side = std::max(size.x, size.y);
  std::vector<std::string> examples{"2000 px",
                                    fmt::format("{} px/{}", format_number(round_step(1500 / side)),
                                                unit == Unit::none ? "unit" : name_of(unit))};
  constexpr double a3_side = 420;
  if (unit != Unit::none)
    examples.push_back(fmt::format(
        "1:{} at 300 dpi",
        format_number(round_step(std::max(convert(side, unit, Unit::mm) / a3_side, 1.0)))));
  return examples;
}

void check_png_size(Point pixels) {
  if (const double side = std::max(pixels.x, pixels.y); !(side <= largest_picture_side))
    throw Error(
        fmt::format("that is {:.0f} pixels a side, and a picture may have up to 16,384", side));
}

ImageRequest image_request_for(const Drawing& drawing, const Source* source,
                               const PngOptions& choices) {
  const auto framing = [&drawing, choices](Box backdrop) {
    if (const auto& underlay = drawing.setup().underlay; underlay && choices.with_backdrop)
      backdrop.include(underlay->place.box());
    return framing_of(drawing, backdrop, choices.size);
  };
  return {framing, choices.with_backdrop ? source : nullptr, choices.with_backdrop,
          choices.with_grid};
}

}  // namespace linepick
