// Maps between the drawing and the canvas. The canvas is measured in screen points, with y down.
#pragma once

#include <linepick/geometry/box.hpp>

namespace linepick {

struct Camera {
  Point centre{};            // the point of the drawing in the middle of the canvas
  double zoom = 1;           // points to a unit of the drawing
  Point viewport{800, 600};  // in points
  double pixels_per_point = 1;
  bool y_up = false;

  // Turns a direction on the screen into the drawing's, or back.
  Point flipped(Point vector) const { return {vector.x, y_up ? -vector.y : vector.y}; }

  Point to_screen(Point point) const { return flipped(point - centre) * zoom + viewport / 2; }
  Point to_drawing(Point screen) const { return flipped(screen - viewport / 2) / zoom + centre; }
  Box to_screen(const Box& box) const;
  Box view() const { return Box::around(to_drawing({}), to_drawing(viewport)); }

  // The size of one pixel in the drawing.
  double pixel() const { return 1 / (zoom * pixels_per_point); }

  // How far a curve may be painted from where it is.
  double curve_precision() const { return pixel() / 10; }

  // Moves the picture by so many points.
  void pan(Point by);
  // Keeps what is at `screen` there.
  void zoom_at(Point screen, double factor);
  void fit(const Box& box, double margin_points = 32);
  // Zooms out, if it must.
  void bring_into_view(Point point);

  friend bool operator==(const Camera&, const Camera&) = default;
};

// These convert between a vector in the drawing and its angle as seen on the screen, in degrees
// counter-clockwise from the right. The first returns 0 up to 360, and the second a unit vector.
double screen_angle(const Camera& camera, Point vector);
Point screen_direction(const Camera& camera, double degrees);

// The least of 1, 2, 5, 10, 20... (or 0.5, 0.2...) that is at least `length`.
double round_step(double length);

}  // namespace linepick
