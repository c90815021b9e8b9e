// The anchor is the point of the selection's bounding box that stays fixed when the selection is
// resized, rotated or scaled. The user may choose one of nine. This file also sets the length and
// the angle of a line, with the anchor deciding which point of it stays fixed.
#pragma once

#include <array>

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// The nine anchors, row by row as seen on the screen.
inline constexpr std::array anchor_names{"top-left",    "top",    "top-right",
                                         "left",        "centre", "right",
                                         "bottom-left", "bottom", "bottom-right"};
// Returns the value of `ToolOptions::anchor` for an index into `anchor_names`. Its x and y are each
// 0, 0.5 or 1, as fractions of the box from its top left.
inline Point anchor_at_index(std::size_t index) {
  const std::size_t row = index / 3;
  return Point{static_cast<double>(index % 3), static_cast<double>(row)} / 2;
}

// Returns the anchor's position in the box, or nothing if the user has not chosen an anchor.
std::optional<Point> anchor_in(const Workspace& workspace, const Box& box);

// These change the selected line, and throw an Error unless the selection is one straight line.
// With no anchor, the line's start stays fixed. Otherwise the fixed point is its start, midpoint or
// end, whichever is nearest to the anchor. The angle is as seen on the screen.
void set_length(Workspace& workspace, double length);
void set_angle(Workspace& workspace, double degrees);

}  // namespace linepick
