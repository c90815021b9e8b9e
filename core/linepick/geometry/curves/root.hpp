// Finds where a continuous function passes through zero, by false position with the Illinois rule:
// when the same end of the bracket is kept twice running, its value is halved. The root always
// stays bracketed, and convergence is superlinear.
#pragma once

#include <cmath>
#include <optional>

namespace linepick {

// Returns nothing unless the function has strictly opposite signs at `low` and `high`. The
// precision is absolute, so the bracket should be no wider than about 1.
template <class Function>
std::optional<double> root_between(double low, double high, Function function) {
  double at_low = function(low);
  double at_high = function(high);
  if (at_low == 0 || at_high == 0 || (at_low < 0) == (at_high < 0)) return std::nullopt;
  // From here on, `high` is the latest guess and `low` the bracket's other end, in either order.
  for (int step = 0; step < 100 && at_high != 0 && std::abs(high - low) > 1e-15; ++step) {
    const double guess = std::lerp(high, low, at_high / (at_high - at_low));
    if (guess == high) break;
    const double value = function(guess);
    if ((value < 0) == (at_high < 0)) {
      at_low /= 2;
    } else {
      low = high;
      at_low = at_high;
    }
    high = guess;
    at_high = value;
  }
  return high;
}

}  // namespace linepick
