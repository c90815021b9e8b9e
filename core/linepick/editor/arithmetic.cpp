#include <linepick/editor/arithmetic.hpp>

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

Arithmetic::Arithmetic(std::string_view text, Unit unit)
    : text_(to_lower(trim(text))), rest_(text_), unit_(unit) {
  std::ranges::replace(text_, ',', '.');
}

bool Arithmetic::take(std::string_view sign) {
  if (!past_spaces(rest_).starts_with(sign)) return false;
  rest_ = past_spaces(rest_).substr(sign.size());
  return true;
}

bool Arithmetic::is_done() const {
  return past_spaces(rest_).empty();
}

std::optional<double> Arithmetic::take_value(Place place) {
  try {
    in_a_list_ = place == Place::in_a_list;
    const auto value = sum();
    if (!value || value->lengths < 0 || value->lengths > 1 || starts_with_a_numeral(rest_))
      return std::nullopt;
    check_number(value->number);
    return value->number + 0.0;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Arithmetic::Value> Arithmetic::sum() {
  auto total = product();
  while (total) {
    const std::string_view next = past_spaces(rest_);
    const bool is_a_sign = next.size() > 1 && next.size() < rest_.size() && next[1] != ' ';
    if (in_a_list_ && depth_ == 0 && is_a_sign) break;
    const bool adds = take("+");
    if (!adds && !take("-")) break;
    const auto term = product();
    if (!term || std::min(term->lengths, total->lengths) < 0) return std::nullopt;
    total = {total->number + (adds ? term->number : -term->number),
             std::max(total->lengths, term->lengths)};
  }
  return total;
}

std::optional<Arithmetic::Value> Arithmetic::product() {
  auto total = factor();
  while (total) {
    const bool multiplies = take("*");
    if (!multiplies && !take("/")) break;
    const auto by = factor();
    if (!by || (!multiplies && by->number == 0)) return std::nullopt;
    total = multiplies ? Value{total->number * by->number, total->lengths + by->lengths}
                       : Value{total->number / by->number, total->lengths - by->lengths};
  }
  return total;
}

std::optional<Arithmetic::Value> Arithmetic::factor() {
  const bool negates = take("-");
  if (!negates) take("+");
  std::optional<Value> value;
  if (!take("(")) {
    value = measure();
  } else {
    check_nesting(static_cast<std::size_t>(++depth_));
    value = sum();
    --depth_;
    if (!value || !take(")")) return std::nullopt;
    if (const auto named = value->lengths == 0 ? unit_name() : std::nullopt)
      value = converted(value->number, *named);
  }
  if (value && negates) value->number = -value->number;
  return value;
}

// A fraction is one number only before a unit: 1/8in is not 1 over 8in.
std::optional<Arithmetic::Value> Arithmetic::measure() {
  const std::string_view start = rest_;
  auto number = whole_and_fraction(unit_);
  if (!number) {
    const auto quotient = fraction();
    const std::string_view after = rest_;
    if (quotient && unit_name()) number = quotient;
    rest_ = number ? after : start;
  }
  if (!number) number = take_numeral(rest_);
  if (!number) return std::nullopt;

  if (take("'")) {
    const double inches = inches_after_feet();
    return inches > 0 ? converted(12 * *number + inches, Unit::in) : converted(*number, Unit::ft);
  }
  const auto named = unit_name();
  return named ? converted(*number, *named) : Value{*number};
}

// These two take nothing unless they find one.
std::optional<double> Arithmetic::fraction() {
  const std::string_view start = rest_;
  const auto above = take_numeral(rest_);
  const auto below = above && take("/") ? take_numeral(rest_) : std::nullopt;
  if (below > 0) return *above / *below;
  rest_ = start;
  return std::nullopt;
}

// In a list only a proper fraction goes with a whole number, so that "10 210/2" can be a point. In
// inches, 1-1/2 is how 1 1/2 is written.
std::optional<double> Arithmetic::whole_and_fraction(Unit unless_named) {
  const std::string_view start = rest_;
  const auto whole = take_numeral(rest_);
  const bool has_a_hyphen = rest_.starts_with('-') && starts_with_a_numeral(rest_.substr(1));
  if (has_a_hyphen) rest_.remove_prefix(1);
  const auto part = whole && (has_a_hyphen || rest_.starts_with(' ')) ? fraction() : std::nullopt;
  const std::string_view after = rest_;
  const bool is_one = has_a_hyphen ? part < 1 && unit_name().value_or(unless_named) == Unit::in
                                   : part < 1 || !in_a_list_;
  rest_ = part && is_one ? after : start;
  return part && is_one ? std::optional(*whole + *part) : std::nullopt;
}

std::optional<Unit> Arithmetic::unit_name() {
  if (take("\"") || take("inch")) return Unit::in;
  if (take("'")) return Unit::ft;
  // "mm" comes before "m".
  for (const Unit unit : std::span(all_units).subspan(1)) {
    if (take(name_of(unit))) return unit;
  }
  return std::nullopt;
}

// 3'6" or 3'-6". With any other unit after it, that minus is a minus. In a list, a bare number
// after a space is the next one.
double Arithmetic::inches_after_feet() {
  const std::string_view start = rest_;
  const bool has_a_hyphen = take("-");
  auto inches = whole_and_fraction(Unit::in);
  if (!inches) inches = fraction();
  if (!inches) inches = take_numeral(rest_);
  const auto named = unit_name();
  const Unit unit = named.value_or(Unit::in);
  const bool is_the_next = in_a_list_ && start.starts_with(' ') && named != Unit::in;
  if (inches && !is_the_next && (unit == Unit::in || !has_a_hyphen))
    return convert(*inches, unit, Unit::in);
  rest_ = start;
  return 0;
}

std::optional<Arithmetic::Value> Arithmetic::converted(double number, Unit named) {
  last_unit_ = named;
  if (unit_ == Unit::none) return std::nullopt;
  return Value{convert(number, named, unit_), 1};
}

}  // namespace linepick
