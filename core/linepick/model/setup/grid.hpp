// Lines that rule the paper in squares.
#pragma once

#include <linepick/model/limits.hpp>

namespace linepick {

struct Grid {
  static constexpr double finest = 1e-15;

  double spacing = 1;
  Point origin{};

  // For what a file says.
  static std::optional<Grid> if_sound(double spacing, Point origin) {
    const double largest = std::max({spacing, std::abs(origin.x), std::abs(origin.y)});
    return spacing >= finest && largest <= largest_coordinate ? std::optional(Grid{spacing, origin})
                                                              : std::nullopt;
  }

  // Lines are counted from the origin. Dividing by a whole number gives 0.3 where multiplying by
  // 0.1 would give 0.30000000000000004.
  double line(double count, double Point::* axis) const {
    const double in_one = std::round(1 / spacing);
    return origin.*axis + (1 / in_one == spacing ? count / in_one : count * spacing);
  }
  double count_at(double value, double Point::* axis) const {
    return (value - origin.*axis) / spacing;
  }
  double nearest_line(Point point, double Point::* axis) const {
    return line(std::round(count_at(point.*axis, axis)), axis);
  }

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace linepick
