// Divides the window into its parts. Sizes are in points, which are pixels divided by the display's
// scale.
#pragma once

#include <algorithm>
#include <cmath>

#include <linepick/geometry/box.hpp>

#include "window/raw_input.hpp"

namespace linepick::ui {

struct WindowLayout {
  static constexpr double menu_height = 28;
  static constexpr double toolbar_height = 44;
  static constexpr double status_height = 28;
  static constexpr double sidebar_width = 272;
  static constexpr double column_width = 248;
  // Below this width, the toolbar and the status bar leave out their less important items.
  static constexpr double wide_bar_width = 924;

  Box menu;
  Box toolbar;
  Box canvas;
  Box column;  // holds the Check or Plot panel, and is empty while both are closed
  Box sidebar;
  Box status;

  explicit WindowLayout(const Screen& screen, bool with_column = false) {
    // The canvas's edges lie on whole pixels, so that its textures are shown without resampling.
    const auto snap_to_pixel = [&](double points) {
      return std::round(points * screen.pixels_per_point) / screen.pixels_per_point;
    };
    // However small the window is, the canvas keeps a size of 2 points each way.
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
