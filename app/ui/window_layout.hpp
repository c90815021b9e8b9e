// Where the parts of the window are, in points.
#pragma once

#include <linepick/geometry/box.hpp>

#include "window/raw_input.hpp"

namespace linepick::ui {

struct WindowLayout {
  static constexpr double menu_height = 28;
  static constexpr double toolbar_height = 44;
  static constexpr double status_height = 28;
  static constexpr double sidebar_width = 272;
  static constexpr double column_width = 248;

  Box menu;
  Box toolbar;
  Box canvas;
  Box column;  // for Check or the Plot view, and empty while both are closed
  Box sidebar;
  Box status;

  explicit WindowLayout(const Screen& screen, bool with_column = false) {
    // The canvas lies on whole pixels, so that its pictures are shown one to one.
    const auto snap_to_pixel = [&](double points) {
      return std::round(points * screen.pixels_per_point) / screen.pixels_per_point;
    };
    const Point size = screen.points();
    const double top = snap_to_pixel(menu_height + toolbar_height);
    const double bottom = snap_to_pixel(std::max(size.y - status_height, top + 2));
    const double right = snap_to_pixel(std::max(size.x - sidebar_width, 2.0));

    menu = {{0, 0}, {size.x, menu_height}};
    toolbar = {{0, menu_height}, {size.x, top}};
    canvas = {{0, top}, {right, bottom}};
    if (with_column) {
      canvas.max.x = snap_to_pixel(std::max(right - column_width, 2.0));
      column = {{canvas.max.x, top}, {right, bottom}};
    }
    sidebar = {{right, top}, {size.x, bottom}};
    status = {{0, bottom}, size};
  }
};

}  // namespace linepick::ui
