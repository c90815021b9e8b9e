// Where a function passes through zero.
#pragma once

#include <cmath>
#include <optional>

namespace linepick {

// Absent unless its signs differ at `low` and `high`, which are about 1 apart or less. This is
// false position with the Illinois rule: an end that stays twice has its value halved.
template <class Function>
std::optional<double> root_between(double low, double high, Function function) {
  double at_low = function(low);
  double at_high = function(high);
  if (at_low == 0 || at_high == 0 || (at_low < 0) == (at_high < 0)) return std::nullopt;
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
