#include <linepick/editor/quantities/quantity.hpp>

#include <fmt/core.h>

#include <linepick/editor/quantities/expression_parser.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {

std::optional<double> parse_quantity(std::string_view text) {
  ExpressionParser parser(text, Unit::none);
  const auto value = parser.take_value();
  parser.take("°");
  return parser.is_done() ? value : std::nullopt;
}

std::optional<double> parse_length(std::string_view text, Unit unit) {
  ExpressionParser parser(text, unit);
  const auto value = parser.take_value();
  return parser.is_done() ? value : std::nullopt;
}

std::optional<Point> parse_pair(std::string_view text, Unit unit) {
  ExpressionParser parser(text, unit);
  const bool has_semicolon = text.find(';') != std::string_view::npos;
  const auto x = parser.take_value(has_semicolon ? ExpressionParser::Context::alone
                                                 : ExpressionParser::Context::in_a_list);
  const auto y = x && parser.take(";") == has_semicolon ? parser.take_value() : std::nullopt;
  return y && parser.is_done() ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<Point> parse_size(std::string_view text, Unit unit) {
  ExpressionParser parser(text, unit);
  const auto width = parser.take_value();
  const bool width_names_a_unit = parser.last_unit().has_value();
  const auto height =
      width && (parser.take("x") || parser.take("×")) ? parser.take_value() : std::nullopt;
  if (!height || !parser.is_done()) return std::nullopt;
  const Unit shared = width_names_a_unit ? unit : parser.last_unit().value_or(unit);
  return Point{convert(*width, shared, unit), *height};
}

double require_length(std::string_view text, Unit unit) {
  if (const auto value = parse_length(text, unit)) return *value;
  const bool names_a_unit = unit == Unit::none && parse_length(text, Unit::mm);
  throw Error(excerpt(text) +
              (names_a_unit ? " names a unit, and this drawing has none: give a plain number, or "
                              "set its unit with Unit and Page or --unit"
                            : " is not a length such as 2.5, 3mm, 1/8in or 210-2*15 (up to 1e15)"));
}

double require_non_negative_length(std::string_view text, Unit unit) {
  if (same_ignoring_case(trim(text), "hairline")) return 0;
  const double value = require_length(text, unit);
  if (value < 0) throw Error(excerpt(text) + " is negative, which a size cannot be");
  return value;
}

double require_positive_length(std::string_view text, Unit unit) {
  const double value = require_length(text, unit);
  if (value <= 0) throw Error("it must be more than 0");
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

std::string format_distance(double value, Unit unit) {
  if (unit == Unit::none) return format_number(value);
  const double metres = convert(value, unit, Unit::m);
  if (metres >= 10'000) return format_number(metres / 1000, 3) + " km";
  return metres >= 1 ? format_length(metres, Unit::m, 3)
                     : format_length(metres * 1000, Unit::mm, 3);
}

std::string format_duration(double seconds) {
  const long long whole = std::llround(std::min(seconds, 1e15));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string format_point(Point point) {
  return format_number(point.x, 6) + ", " + format_number(point.y, 6);
}

std::string format_exactly(double value) {
  return fmt::format("{}", value + 0.0);  // adding 0 turns -0 into 0
}

// If rounding to the nearest went up, this subtracts one from the last digit shown.
std::string format_limit(double value, Unit unit) {
  constexpr int digits = 5;
  const double shown = parse_quantity(format_number(value, digits)).value_or(value);
  const double last_place = std::min(std::pow(10, std::floor(std::log10(value)) + 1 - digits), 1.0);
  return format_length(shown > value ? shown - last_place : shown, unit, digits);
}

std::string format_count(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string format_count(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

}  // namespace linepick
