// How a dimension writes a length, with the choices that DXF's dimension styles have.
#pragma once

#include <cstdint>
#include <string>

namespace linepick {

struct LengthFormat {
  // The values are those of DIMLUNIT. The examples are for 15.5, which the third and fourth take
  // for inches.
  enum class Notation : std::uint8_t {
    scientific = 1,  // 1.55E+01
    decimal,         // 15.50
    engineering,     // 1'-3.50"
    architectural,   // 1'-3 1/2"
    fractional,      // 15 1/2
  };

  Notation notation = Notation::decimal;
  int precision = 2;    // from 0 to 8: the decimal places, or the denominator's power of two
  double rounding = 0;  // if this is above 0, the length is rounded to a multiple of it
  char decimal_mark = '.';
  bool shows_leading_zero = true;
  bool shows_trailing_zeros = false;
  bool shows_zero_feet = false;
  bool shows_zero_inches = false;

  std::u32string operator()(double length) const;

  // These two convert the last four members to and from the value of DIMZIN.
  int zero_flags() const;
  void set_zero_flags(int flags);

  friend bool operator==(const LengthFormat&, const LengthFormat&) = default;
};

}  // namespace linepick
