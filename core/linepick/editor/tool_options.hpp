// What the user has set for the tools and for typed sizes. None of it is kept for the next drawing,
// whose unit may be another.
#pragma once

#include <array>
#include <optional>

#include <linepick/geometry/regions/clipping.hpp>

namespace linepick {

struct ToolOptions {
  // The point of the selection's box that stays, as it is seen: 0, 0 is its top left and 1, 1 its
  // bottom right. With none, each command has its own.
  std::optional<Point> anchor{};
  std::optional<double> nudge{};  // or else it goes by the grid, or the zoom

  int sides = 6;
  bool across_flats = false;  // a polygon's size is; or else across its corners
  double fillet = 1;
  double chamfer = 1;
  double opening = 1;
  std::optional<double> from_corner{};  // or else an opening is at the pointer
  Keep crop_keeps = Keep::inside;
  std::array<Point, 2> picture_points{};  // that were last clicked for its scale

  // For a change of unit.
  void scale(double factor) {
    for (double* const length : {&fillet, &chamfer, &opening}) *length *= factor;
    for (std::optional<double>* const length : {&nudge, &from_corner}) {
      if (*length) **length *= factor;
    }
  }
};

inline constexpr int most_sides = 1000;

}  // namespace linepick
