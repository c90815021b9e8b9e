// What stays in its place when the selection is given a size, a length, a turn or a scale.
#pragma once

#include <array>

#include <linepick/editor/workspace.hpp>

namespace linepick {

// Row by row, as they are seen.
inline constexpr std::array anchor_names{"top-left",    "top",    "top-right",
                                         "left",        "centre", "right",
                                         "bottom-left", "bottom", "bottom-right"};
inline Point anchor_numbered(std::size_t number) {
  const std::size_t row = number / 3;
  return Point{static_cast<double>(number % 3), static_cast<double>(row)} / 2;
}

// Absent unless the user has chosen one.
std::optional<Point> anchor_in(const Workspace& space, const Box& box);

// The one straight line that is selected. Its start stays, or with an anchor, whichever of its ends
// and its middle is nearest to that. The angle is as it is seen.
void set_length(Workspace& space, double length);
void set_angle(Workspace& space, double degrees);

}  // namespace linepick
