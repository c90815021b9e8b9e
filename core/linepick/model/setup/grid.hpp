// A square grid, for snapping, for a tabletop map's squares and for a maze's cells.
#pragma once

#include <linepick/model/limits.hpp>

namespace linepick {

struct Grid {
  static constexpr double finest = 1e-15;  // the smallest valid spacing

  double spacing = 1;
  Point origin{};

  // Checks values that were read from a file. Returns nothing if they are out of range.
  static std::optional<Grid> if_valid(double spacing, Point origin) {
    const double largest = std::max({spacing, std::abs(origin.x), std::abs(origin.y)});
    return spacing >= finest && largest <= largest_coordinate ? std::optional(Grid{spacing, origin})
                                                              : std::nullopt;
  }

  // Returns the coordinate of the grid line that is `count` cells from the origin along an axis.
  // Where it can, it divides by a whole number: 3 / 10 gives 0.3, but 3 * 0.1 gives
  // 0.30000000000000004.
  double line(double count, double Point::* axis) const {
    const double cells_per_unit = std::round(1 / spacing);
    return origin.*axis +
           (1 / cells_per_unit == spacing ? count / cells_per_unit : count * spacing);
  }
  // The inverse of `line`: returns how many cells a coordinate is from the origin.
  double count_at(double value, double Point::* axis) const {
    return (value - origin.*axis) / spacing;
  }
  double nearest_line(Point point, double Point::* axis) const {
    return line(std::round(count_at(point.*axis, axis)), axis);
  }

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace linepick
