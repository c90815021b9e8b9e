// The sizes and choices that the user has set for the tools. Unlike `Settings`, they are reset when
// a drawing is opened, since its unit may differ.
#pragma once

#include <array>
#include <optional>

#include <linepick/edit/text/placed_text.hpp>
#include <linepick/geometry/regions/clipping.hpp>

namespace linepick {

struct ToolOptions {
  // The point of the selection's bounding box that stays fixed, as a fraction of the box on the
  // screen: (0, 0) is its top left, and (1, 1) its bottom right. If it is absent, each command has
  // its own default.
  std::optional<Point> anchor{};
  std::optional<double> nudge{};  // if absent, the step comes from the grid or the zoom

  int sides = 6;                        // of a polygon
  bool across_flats = false;            // if false, a polygon's size is measured across its corners
  double fillet = 1;                    // the radius
  double chamfer = 1;                   // the distance back from the corner
  double opening = 1;                   // the width of a doorway
  std::optional<double> from_corner{};  // if absent, an opening is placed at the pointer
  TextFormat text{};                    // for new text
  std::optional<Dimension::Kind> dimension{};  // what the Measure tool leaves behind
  Keep crop_keeps = Keep::inside;
  std::array<Point, 2> picture_points{};  // the last two clicks of the picture tool

  // Converts the lengths when the drawing's unit changes.
  void scale(double factor) {
    for (double* const length : {&fillet, &chamfer, &opening, &text.height}) *length *= factor;
    for (std::optional<double>* const length : {&nudge, &from_corner}) {
      if (*length) **length *= factor;
    }
  }
};

inline constexpr int max_polygon_sides = 1000;

}  // namespace linepick
