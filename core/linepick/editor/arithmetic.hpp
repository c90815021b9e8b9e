// Reads a number as people type it, which may be a sum: 2,5 and 1 1/2" and 210-2*15 and 76+2mm.
#pragma once

#include <optional>
#include <string>

#include <linepick/model/unit.hpp>

namespace linepick {

class Arithmetic {
 public:
  // Lengths that name a unit are converted to this one. With `Unit::none` they are refused.
  Arithmetic(std::string_view text, Unit unit);
  Arithmetic(const Arithmetic&) = delete;
  Arithmetic& operator=(const Arithmetic&) = delete;

  // In a list, "10 -5" is two numbers, and "10 - 5" and "10-5" are one.
  enum class Place { alone, in_a_list };
  // Absent if what comes next is none, or is past the limit on numbers.
  std::optional<double> take_value(Place place = Place::alone);
  // Passes over it, and any space before it, if it comes next.
  bool take(std::string_view sign);
  bool is_done() const;
  std::optional<Unit> last_unit() const { return last_unit_; }

 private:
  struct Value {
    double number = 0;
    int lengths = 0;  // how many have been multiplied together
  };

  std::optional<Value> sum();
  std::optional<Value> product();
  std::optional<Value> factor();
  std::optional<Value> measure();
  std::optional<double> fraction();
  std::optional<double> whole_and_fraction(Unit unless_named);
  std::optional<Unit> unit_name();
  double inches_after_feet();
  std::optional<Value> converted(double number, Unit named);

  std::string text_;
  std::string_view rest_;
  Unit unit_;
  std::optional<Unit> last_unit_;  // that was named
  bool in_a_list_ = false;
  int depth_ = 0;
};

}  // namespace linepick
