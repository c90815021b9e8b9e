#include <linepick/editor/quantity.hpp>

#include <fmt/core.h>

#include <linepick/io/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

using detail::take_number;
using detail::trim;

std::optional<double> take_fraction(std::string_view& text) {
  const auto first = take_number(text);
  text = trim(text);
  if (!first || !text.starts_with('/')) return first;
  text = trim(text.substr(1));
  const auto divisor = take_number(text);
  return divisor > 0 ? std::optional(*first / *divisor) : std::nullopt;
}

struct Quantity {
  double value;
  std::string suffix;
};

std::optional<Quantity> split(std::string_view typed) {
  std::string plain = detail::to_lower(trim(typed));
  std::ranges::replace(plain, ',', '.');
  std::string_view rest = plain;
  try {
    auto value = take_fraction(rest);
    if (value && !rest.empty() && detail::is_digit(rest.front()) &&
        rest.find('/') != std::string_view::npos) {
      const auto part = take_fraction(rest);
      value = part ? std::optional(*value + std::copysign(*part, *value)) : std::nullopt;
    }
    if (!value) return std::nullopt;
    check_number(*value);
    return Quantity{*value + 0.0, std::string(trim(rest))};
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<double> parse_quantity(std::string_view text) {
  const auto quantity = split(text);
  if (!quantity || (!quantity->suffix.empty() && quantity->suffix != "°")) return std::nullopt;
  return quantity->value;
}

std::optional<double> parse_length(std::string_view text, Unit unit) {
  const auto quantity = split(text);
  if (!quantity) return std::nullopt;
  const std::string& suffix = quantity->suffix;
  if (suffix.empty()) return quantity->value;

  if (suffix.size() > 1 && suffix.front() == '\'') {
    // Feet and inches: 3'6" or 3'-6".
    std::string_view rest = trim(std::string_view(suffix).substr(1));
    if (rest.starts_with('-')) rest.remove_prefix(1);
    const auto inches = parse_length(rest, Unit::in);
    if (!inches || unit == Unit::none) return std::nullopt;
    return convert(12 * quantity->value + std::copysign(*inches, quantity->value), Unit::in, unit);
  }

  auto typed = unit_named(suffix);
  if (suffix == "\"" || suffix == "inch") typed = Unit::in;
  if (suffix == "'") typed = Unit::ft;
  if (!typed || unit == Unit::none) return std::nullopt;
  return convert(quantity->value, *typed, unit);
}

double typed_length(std::string_view text, Unit unit) {
  if (const auto value = parse_length(text, unit)) return *value;
  const bool names_a_unit = unit == Unit::none && parse_length(text, Unit::mm);
  throw Error(detail::excerpt(text) +
              (names_a_unit ? " names a unit, and this drawing has none: give a plain number, or "
                              "set its unit with Unit and Page or --unit"
                            : " is not a length such as 2.5, 3mm or 1/8in, within 1e15"));
}

double typed_size(std::string_view text, Unit unit) {
  if (detail::same_ignoring_case(trim(text), "hairline")) return 0;
  const double value = typed_length(text, unit);
  if (value < 0) throw Error(detail::excerpt(text) + " is negative, which a size cannot be");
  return value;
}

std::string format_number(double value, int digits) {
  if (std::abs(value) < 1e-9) return "0";
  const int whole_digits = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
  std::string text = fmt::format("{:.{}f}", value, std::max(digits - whole_digits, 0));
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  return text;
}

std::string format_length(double value, Unit unit, int digits) {
  const std::string number = format_number(value, digits);
  return unit == Unit::none ? number : fmt::format("{} {}", number, name_of(unit));
}

std::string format_exactly(double value) {
  return fmt::format("{}", value + 0.0);
}

std::string format_limit(double value, Unit unit) {
  constexpr int digits = 5;
  const double shown = parse_quantity(format_number(value, digits)).value_or(value);
  const double last_place = std::min(std::pow(10, std::floor(std::log10(value)) + 1 - digits), 1.0);
  return format_length(shown > value ? shown - last_place : shown, unit, digits);
}

std::string format_count(std::size_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

}  // namespace linepick
