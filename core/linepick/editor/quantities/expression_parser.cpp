#include <linepick/editor/quantities/expression_parser.hpp>

#include <span>

#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

bool starts_with_a_numeral(std::string_view text) {
  return !text.empty() && (is_digit(text.front()) || text.front() == '.');
}

std::string_view past_spaces(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::optional<double> take_numeral(std::string_view& text) {
  std::string_view rest = past_spaces(text);
  if (!starts_with_a_numeral(rest)) return std::nullopt;
  const auto number = take_number(rest);
  if (number) text = rest;
  return number;
}

}  // namespace

ExpressionParser::ExpressionParser(std::string_view text, Unit unit)
    : text_(to_lower(trim(text))), rest_(text_), unit_(unit) {
  std::ranges::replace(text_, ',', '.');
}

bool ExpressionParser::take(std::string_view sign) {
  if (!past_spaces(rest_).starts_with(sign)) return false;
  rest_ = past_spaces(rest_).substr(sign.size());
  return true;
}

bool ExpressionParser::is_done() const {
  return past_spaces(rest_).empty();
}

std::optional<double> ExpressionParser::take_value(Context context) {
  try {
    in_a_list_ = context == Context::in_a_list;
    const auto value = take_sum();
    const bool is_number_or_length = value && value->length_power >= 0 && value->length_power <= 1;
    // A numeral that follows with no space, as in 1.2.3, is a mistake and not the next item.
    if (!is_number_or_length || starts_with_a_numeral(rest_)) return std::nullopt;
    check_number(value->number);
    return value->number + 0.0;  // adding 0 turns -0 into 0
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<ExpressionParser::Quantity> ExpressionParser::take_sum() {
  auto total = take_product();
  while (total) {
    const std::string_view next = past_spaces(rest_);
    // In a list, an operator with a space before it and none after is the next item's sign.
    const bool has_space_before = next.size() < rest_.size();
    const bool is_a_sign = has_space_before && next.size() > 1 && next[1] != ' ';
    if (in_a_list_ && depth_ == 0 && is_a_sign) break;
    const bool adds = take("+");
    if (!adds && !take("-")) break;
    const auto term = take_product();
    if (!term || std::min(term->length_power, total->length_power) < 0) return std::nullopt;
    total = {total->number + (adds ? term->number : -term->number),
             std::max(total->length_power, term->length_power)};
  }
  return total;
}

std::optional<ExpressionParser::Quantity> ExpressionParser::take_product() {
  auto total = take_factor();
  while (total) {
    const bool multiplies = take("*");
    if (!multiplies && !take("/")) break;
    const auto by = take_factor();
    if (!by || (!multiplies && by->number == 0)) return std::nullopt;
    total = multiplies
                ? Quantity{total->number * by->number, total->length_power + by->length_power}
                : Quantity{total->number / by->number, total->length_power - by->length_power};
  }
  return total;
}

std::optional<ExpressionParser::Quantity> ExpressionParser::take_factor() {
  const bool negates = take("-");
  if (!negates) take("+");
  std::optional<Quantity> value;
  if (!take("(")) {
    value = take_measurement();
  } else {
    check_nesting(static_cast<std::size_t>(++depth_));
    value = take_sum();
    --depth_;
    if (!value || !take(")")) return std::nullopt;
    if (const auto named = value->length_power == 0 ? take_unit() : std::nullopt)
      value = converted(value->number, *named);
  }
  if (value && negates) value->number = -value->number;
  return value;
}

// A fraction that is followed by a unit is one number: 1/8in is an eighth of an inch, and not 1
// divided by 8in. Any other fraction is left to be read as a division.
std::optional<ExpressionParser::Quantity> ExpressionParser::take_measurement() {
  const std::string_view start = rest_;
  auto number = take_mixed_number(unit_);
  if (!number) {
    const auto quotient = take_fraction();
    const std::string_view after = rest_;
    if (quotient && take_unit()) number = quotient;
    rest_ = number ? after : start;
  }
  if (!number) number = take_numeral(rest_);
  if (!number) return std::nullopt;

  if (take("'")) {
    const double inches = take_inches_after_feet();
    return inches > 0 ? converted(12 * *number + inches, Unit::in) : converted(*number, Unit::ft);
  }
  const auto named = take_unit();
  return named ? converted(*number, *named) : Quantity{*number};
}

// This and the next function consume nothing unless they succeed.
std::optional<double> ExpressionParser::take_fraction() {
  const std::string_view start = rest_;
  const auto numerator = take_numeral(rest_);
  const auto denominator = numerator && take("/") ? take_numeral(rest_) : std::nullopt;
  if (denominator > 0) return *numerator / *denominator;
  rest_ = start;
  return std::nullopt;
}

// Reads a whole number and a fraction, such as 1 1/2. In a list the fraction must be proper, so
// that "10 210/2" is two numbers. For inches only, it may also be written 1-1/2.
std::optional<double> ExpressionParser::take_mixed_number(Unit default_unit) {
  const std::string_view start = rest_;
  const auto whole = take_numeral(rest_);
  const bool has_a_hyphen = rest_.starts_with('-') && starts_with_a_numeral(rest_.substr(1));
  if (has_a_hyphen) rest_.remove_prefix(1);
  const auto part =
      whole && (has_a_hyphen || rest_.starts_with(' ')) ? take_fraction() : std::nullopt;
  const std::string_view after = rest_;
  const bool is_mixed = has_a_hyphen ? part < 1 && take_unit().value_or(default_unit) == Unit::in
                                     : part < 1 || !in_a_list_;
  rest_ = part && is_mixed ? after : start;
  return part && is_mixed ? std::optional(*whole + *part) : std::nullopt;
}

std::optional<Unit> ExpressionParser::take_unit() {
  if (take("\"") || take("inch")) return Unit::in;
  if (take("'")) return Unit::ft;
  // The list has "mm" before "m", so the longer name is tried first. Its first entry is `none`.
  for (const Unit unit : std::span(all_units).subspan(1)) {
    if (take(name_of(unit))) return unit;
  }
  return std::nullopt;
}

// Reads the inches of 3'6" or 3'-6", and returns 0 if there are none. If the number after the
// hyphen has another unit, the hyphen is a minus sign. In a list, a number after a space is the
// next item, unless it is marked as inches.
double ExpressionParser::take_inches_after_feet() {
  const std::string_view start = rest_;
  const bool has_a_hyphen = take("-");
  auto inches = take_mixed_number(Unit::in);
  if (!inches) inches = take_fraction();
  if (!inches) inches = take_numeral(rest_);
  const auto named = take_unit();
  const Unit unit = named.value_or(Unit::in);
  const bool is_the_next_item = in_a_list_ && start.starts_with(' ') && named != Unit::in;
  if (inches && !is_the_next_item && (unit == Unit::in || !has_a_hyphen))
    return convert(*inches, unit, Unit::in);
  rest_ = start;
  return 0;
}

std::optional<ExpressionParser::Quantity> ExpressionParser::converted(double number, Unit named) {
  last_unit_ = named;
  if (unit_ == Unit::none) return std::nullopt;
  return Quantity{convert(number, named, unit_), 1};
}

}  // namespace linepick
