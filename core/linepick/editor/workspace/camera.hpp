// The view: maps between the drawing's coordinates and the canvas's. The canvas is measured in
// screen points from its top left, with y down. A point is one or more pixels, depending on the
// display's scale.
#pragma once

#include <linepick/geometry/box.hpp>

namespace linepick {

struct Camera {
  Point centre{};            // the point of the drawing in the middle of the canvas
  double zoom = 1;           // screen points for each unit of the drawing
  Point viewport{800, 600};  // the canvas's size, in screen points
  double pixels_per_point = 1;
  bool y_up = false;

  // Converts a direction on the screen to one in the drawing, or back.
  Point flipped(Point vector) const { return {vector.x, y_up ? -vector.y : vector.y}; }

  Point to_screen(Point point) const { return flipped(point - centre) * zoom + viewport / 2; }
  Point to_drawing(Point screen) const { return flipped(screen - viewport / 2) / zoom + centre; }
  Box to_screen(const Box& box) const;
  Box view() const { return Box::around(to_drawing({}), to_drawing(viewport)); }

  // Returns the size of one pixel, in the drawing's unit.
  double pixel() const { return 1 / (zoom * pixels_per_point); }

  // Returns how far a curve's tessellation may deviate from the true curve when it is painted.
  double curve_precision() const { return pixel() / 10; }

  // Moves the drawing across the screen by this many points.
  void pan(Point by);
  // Zooms about a point on the screen, which keeps showing the same place in the drawing.
  void zoom_at(Point screen, double factor);
  void fit(const Box& box, double margin_points = 32);
  // If the point is out of sight, zooms out to show it together with the current view.
  void bring_into_view(Point point);

  friend bool operator==(const Camera&, const Camera&) = default;
};

// These convert between a vector in the drawing and its angle as seen on the screen, in degrees
// counter-clockwise from the right. The first returns 0 up to 360, and the second a unit vector.
double screen_angle(const Camera& camera, Point vector);
Point screen_direction(const Camera& camera, double degrees);

// Returns the smallest number in the series ... 0.2, 0.5, 1, 2, 5, 10 ... that is at least
// `length`.
double round_step(double length);

}  // namespace linepick
