#include <linepick/model/content/length_format.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace linepick {
namespace {

// DIMZIN's lowest two bits choose what zero feet and zero inches do, and these are its next two.
constexpr int hides_leading_zero_flag = 4;
constexpr int hides_trailing_zeros_flag = 8;

std::string digits_of(double value, int places,
                      std::chars_format style = std::chars_format::fixed) {
  std::array<char, 400> buffer{};  // enough for the largest double
  return {buffer.data(),
          std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, style, places).ptr};
}

// A half rounds up, even if arithmetic has left it a hair short.
double rounded_to(double value, double steps_in_one) {
  return std::round(value * steps_in_one * (1 + 1e-12)) / steps_in_one;
}

std::string decimal_text(double value, const LengthFormat& format) {
  std::string text = digits_of(rounded_to(value, std::pow(10, format.precision)), format.precision);
  if (format.precision > 0 && !format.shows_trailing_zeros) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  if (!format.shows_leading_zero && text.starts_with("0.")) text.erase(0, 1);
  std::ranges::replace(text, '.', format.decimal_mark);
  return text;
}

std::string fraction_text(double value, int precision, bool shows_a_whole_of_zero) {
  int denominator = 1 << precision;
  value = rounded_to(value, denominator);
  auto numerator = static_cast<int>((value - std::floor(value)) * denominator);
  std::string whole = digits_of(std::floor(value), 0);
  if (numerator == 0) return whole;
  for (; numerator % 2 == 0; numerator /= 2) denominator /= 2;
  return (value >= 1 || shows_a_whole_of_zero ? whole + ' ' : "") + std::to_string(numerator) +
         '/' + std::to_string(denominator);
}

std::string feet_and_inches_text(double length, const LengthFormat& format) {
  const bool has_fractions = format.notation == LengthFormat::Notation::architectural;
  length = rounded_to(length, std::pow(has_fractions ? 2 : 10, format.precision));
  const double feet = std::floor(length / 12);
  const double inches = length - 12 * feet;
  const bool shows_feet = feet > 0 || format.shows_zero_feet;
  std::string text = shows_feet ? digits_of(feet, 0) + '\'' : "";
  if (shows_feet && inches == 0 && !format.shows_zero_inches) return text;
  return text + (shows_feet ? "-" : "") +
         (has_fractions ? fraction_text(inches, format.precision, shows_feet)
                        : decimal_text(inches, format)) +
         '"';
}

std::string text_in_notation(double length, const LengthFormat& format) {
  using enum LengthFormat::Notation;
  if (format.notation == decimal) return decimal_text(length, format);
  if (format.notation == fractional) return fraction_text(length, format.precision, false);
  if (format.notation != scientific) return feet_and_inches_text(length, format);
  std::string text = digits_of(length, format.precision, std::chars_format::scientific);
  std::ranges::replace(text, 'e', 'E');
  return text;
}

}  // namespace

std::u32string LengthFormat::operator()(double length) const {
  length = std::abs(length);
  if (rounding > 0) length = rounded_to(length, 1 / rounding);
  const std::string text = text_in_notation(std::isfinite(length) ? length : 0, *this);
  return {text.begin(), text.end()};
}

int LengthFormat::zero_flags() const {
  const int with_feet = shows_zero_inches ? 1 : 2;
  const int without_feet = shows_zero_inches ? 3 : 0;
  return (shows_zero_feet ? with_feet : without_feet) |
         (shows_leading_zero ? 0 : hides_leading_zero_flag) |
         (shows_trailing_zeros ? 0 : hides_trailing_zeros_flag);
}

void LengthFormat::set_zero_flags(int flags) {
  shows_zero_feet = (flags & 3) == 1 || (flags & 3) == 2;
  shows_zero_inches = (flags & 1) != 0;
  shows_leading_zero = (flags & hides_leading_zero_flag) == 0;
  shows_trailing_zeros = (flags & hides_trailing_zeros_flag) == 0;
}

}  // namespace linepick
