// The grammar of a path's `d` attribute.
#pragma once

#include <string_view>

#include <linepick/geometry/curve.hpp>

namespace linepick::svg {

// What an outline is drawn into.
class Pen {
 public:
  virtual ~Pen() = default;
  virtual void move_to(Point point) = 0;
  virtual void line_to(Point point) = 0;
  virtual void cubic_to(Point first_control, Point second_control, Point to) = 0;
  virtual void arc_to(const detail::Arc& arc, Point to) = 0;
  virtual void close() = 0;
};

// Draws up to the first error, as the specification asks, and returns false if there was one.
bool draw_path_data(std::string_view data, Pen& pen);

}  // namespace linepick::svg
