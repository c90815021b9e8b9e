// Places a label on the canvas so that it overlaps no other. All coordinates are in screen points.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include <linepick/geometry/box.hpp>

namespace linepick::ui {

// Returns whether the box is wholly on the canvas, and clear of all the boxes that are taken.
inline bool is_free(const Box& box, const Box& canvas, std::span<const Box> taken) {
  return canvas.overlap(box) == box && std::ranges::all_of(taken, [&](const Box& other) {
           return other.grown(2).overlap(box).empty();
         });
}

// Returns the first free box beside the point. It tries below and to the right, then the other
// three diagonals, and then the same at growing vertical distances. If none is free, it returns the
// first that it tried.
inline Box place_label(Point at, Point size, const Box& canvas, std::span<const Box> taken) {
  const auto beside = [&](Point side, double extra_offset) {
    const Point centre =
        at + Point{side.x * (16 + size.x / 2), side.y * (14 + extra_offset + size.y / 2)};
    const double left =
        std::max(std::min(centre.x - size.x / 2, canvas.max.x - size.x - 1), canvas.min.x + 1);
    const Point corner{std::round(left), std::round(centre.y - size.y / 2)};
    return Box{corner, corner + size};
  };
  for (int extra_offset = 0; extra_offset < canvas.size().y; extra_offset += 8) {
    for (const Point side : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      if (const Box box = beside(side, extra_offset); is_free(box, canvas, taken)) return box;
    }
  }
  return beside({1, 1}, 0);
}

}  // namespace linepick::ui
