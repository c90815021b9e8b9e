// Parses a number or a length as people type it: 2,5 or 1 1/2" or 3'6" or 210-2*15 or 76+2mm.
// quantity.hpp has the functions that most callers want.
//
// It is a recursive-descent parser, which evaluates as it goes. A sum is made of products, and a
// product of factors. A factor is a sum in brackets or a measurement: a decimal, a fraction or a
// mixed number, with an optional unit. A comma is a decimal point. Each value carries its power of
// length, so that 2mm*3mm is rejected. Where the text is ambiguous, the parser tries one reading
// and backtracks.
#pragma once

#include <optional>
#include <string>

#include <linepick/model/unit.hpp>

namespace linepick {

class ExpressionParser {
 public:
  // Lengths that name a unit are converted to `unit`. With `Unit::none` they are rejected.
  ExpressionParser(std::string_view text, Unit unit);
  ExpressionParser(const ExpressionParser&) = delete;
  ExpressionParser& operator=(const ExpressionParser&) = delete;

  // In a list, "10 -5" is two numbers, and "10 - 5" and "10-5" are one.
  enum class Context { alone, in_a_list };
  // Consumes one expression. Returns nothing if it is malformed, or its value is out of range.
  std::optional<double> take_value(Context context = Context::alone);
  // Consumes `sign`, and any space before it, if it comes next. Returns whether it did.
  bool take(std::string_view sign);
  bool is_done() const;
  // Returns the last unit that the text has named so far.
  std::optional<Unit> last_unit() const { return last_unit_; }

 private:
  struct Quantity {
    double number = 0;
    int length_power = 0;  // 0 for a plain number, 1 for a length, 2 for an area
  };

  std::optional<Quantity> take_sum();
  std::optional<Quantity> take_product();
  std::optional<Quantity> take_factor();
  std::optional<Quantity> take_measurement();
  std::optional<double> take_fraction();
  std::optional<double> take_mixed_number(Unit default_unit);
  std::optional<Unit> take_unit();
  double take_inches_after_feet();
  std::optional<Quantity> converted(double number, Unit named);

  std::string text_;
  std::string_view rest_;  // the part of `text_` that is not yet consumed
  Unit unit_;
  std::optional<Unit> last_unit_;
  bool in_a_list_ = false;
  int depth_ = 0;  // the number of open brackets
};

}  // namespace linepick
