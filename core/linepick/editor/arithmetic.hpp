// Reads a number as people type it, which may be a sum: 2,5 and 1 1/2" and 210-2*15 and 76+2mm.
#pragma once

#include <optional>
#include <string>

#include <linepick/model/unit.hpp>

namespace linepick {

class ExpressionParser {
 public:
  // Lengths that name a unit are converted to this one. With `Unit::none` they are refused.
  ExpressionParser(std::string_view text, Unit unit);
  ExpressionParser(const ExpressionParser&) = delete;
  ExpressionParser& operator=(const ExpressionParser&) = delete;

  // In a list, "10 -5" is two numbers, and "10 - 5" and "10-5" are one.
  enum class Context { alone, in_a_list };
  // Absent if what comes next is none, or is past the limit on numbers.
  std::optional<double> take_value(Context context = Context::alone);
  // Passes over it, and any space before it, if it comes next.
  bool take(std::string_view sign);
  bool is_done() const;
  std::optional<Unit> last_unit() const { return last_unit_; }

 private:
  struct Quantity {
    double number = 0;
    int length_power = 0;  // how many have been multiplied together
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
  std::string_view rest_;
  Unit unit_;
  std::optional<Unit> last_unit_;  // that was named
  bool in_a_list_ = false;
  int depth_ = 0;
};

}  // namespace linepick
