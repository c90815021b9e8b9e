#include <linepick/io/svg/extensions/cad_attribute.hpp>

#include <charconv>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// Returns the value of "name=value", an empty string for a bare "name", or nothing if it is absent.
std::optional<std::string_view> find_word(std::string_view text, std::string_view name) {
  while (!text.empty()) {
    std::string_view word = take_until(text, ' ');
    if (take_until(word, '=') == name) return word;
  }
  return std::nullopt;
}

std::optional<int> find_number(std::string_view text, std::string_view name, int least, int most) {
  const std::string_view digits = find_word(text, name).value_or("");
  int value = least - 1;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return least <= value && value <= most ? std::optional(value) : std::nullopt;
}

// `pen` supplies the colour index and the lineweight if the text has no valid ones. In DXF, colour
// 256 means "by layer", and the lineweights from -3 to -1 are codes and not widths.
CadPen parse_over(CadPen pen, std::string_view text) {
  return {find_number(text, "color", 0, 256).value_or(pen.color_index),
          find_number(text, "rgb", 0, 0xFFFFFF),
          find_number(text, "weight", -3, INT16_MAX).value_or(pen.lineweight),
          find_word(text, "point").has_value()};
}

}  // namespace

std::string cad_attribute(const CadPen& pen) {
  return fmt::format("color={}{} weight={}{}", pen.color_index,
                     pen.true_color ? fmt::format(" rgb={}", *pen.true_color) : "", pen.lineweight,
                     pen.is_point ? " point" : "");
}

std::string cad_attribute(const CadLayer& layer) {
  return fmt::format("{}{}{}", cad_attribute(layer.pen), layer.frozen ? " frozen" : "",
                     layer.off ? " off" : "");
}

CadPen parse_cad_pen(std::string_view text) {
  return text.empty() ? CadPen{} : parse_over({}, text);
}

std::optional<CadLayer> parse_cad_layer(std::string_view text) {
  if (text.empty()) return std::nullopt;
  return CadLayer{parse_over(CadLayer{}.pen, text), find_word(text, "frozen").has_value(),
                  find_word(text, "off").has_value()};
}

bool says_unplotted(std::string_view text) {
  return find_word(text, "unplotted").has_value();
}

}  // namespace linepick::svg
