#include <linepick/model/strokes/lineweights.hpp>

#include <algorithm>
#include <cmath>

namespace linepick {

double width_of_lineweight(int lineweight, Unit unit) {
  return convert(lineweight / 100.0, Unit::mm, unit == Unit::none ? Unit::mm : unit);
}

std::optional<int> lineweight_near(double width, Unit unit) {
  constexpr std::array standard{0,  5,   9,   13,  15,  18,  20,  25,
                                30, 35,  40,  50,  53,  60,  70,  80,
                                90, 100, 106, 120, 140, 158, 200, broadest_lineweight};
  const double hundredths = width / width_of_lineweight(1, unit);
  if (hundredths > broadest_lineweight * (1 + 1e-6)) return std::nullopt;
  const int* const above = std::lower_bound(&standard[1], &standard.back(), hundredths);
  const int below = *(above - 1);
  return hundredths - below <= *above - hundredths ? below : *above;
}

}  // namespace linepick
