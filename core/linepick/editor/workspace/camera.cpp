#include <linepick/editor/workspace/camera.hpp>

#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

// The view can zoom out until the largest allowed drawing fits, and in until a double can no longer
// tell neighbouring pixels apart.
double clamp_zoom(double zoom, Point centre) {
  return std::clamp(zoom, 1e-14, 1e15 / std::max(length(centre), 1e3));
}

Point clamp_to_limits(Point point) {
  return {std::clamp(point.x, -largest_coordinate, largest_coordinate),
          std::clamp(point.y, -largest_coordinate, largest_coordinate)};
}

// Converts a vector between the drawing's axes and axes with y up. `0 - y` never gives -0.
Point with_y_up(const Camera& camera, Point vector) {
  return {vector.x, camera.y_up ? vector.y : 0 - vector.y};
}

}  // namespace

Box Camera::to_screen(const Box& box) const {
  return box.empty() ? box : Box::around(to_screen(box.min), to_screen(box.max));
}

void Camera::pan(Point by) {
  centre = clamp_to_limits(centre - flipped(by) / zoom);
}

void Camera::zoom_at(Point screen, double factor) {
  const Point fixed = to_drawing(screen);
  zoom = clamp_zoom(zoom * factor, centre);
  centre = clamp_to_limits(fixed - flipped(screen - viewport / 2) / zoom);
}

void Camera::fit(const Box& box, double margin_points) {
  if (box.empty()) return;
  centre = box.centre();
  const double units_per_point =
      std::max(box.size().x / std::max(viewport.x - 2 * margin_points, 1.0),
               box.size().y / std::max(viewport.y - 2 * margin_points, 1.0));
  zoom = clamp_zoom(units_per_point > 0 ? 1 / units_per_point : zoom, centre);
}

void Camera::bring_into_view(Point point) {
  Box wanted = view();
  if (wanted.contains(point)) return;
  wanted.include(point);
  fit(wanted, 96);  // the margin is in screen points
}

double screen_angle(const Camera& camera, Point vector) {
  const double degrees = degrees_of(with_y_up(camera, vector));
  return degrees < 0 ? degrees + 360 : degrees;
}

Point screen_direction(const Camera& camera, double degrees) {
  return with_y_up(camera, direction_at(degrees));
}

double round_step(double length) {
  const double decade = std::pow(10, std::floor(std::log10(length)));
  for (const double step : {decade, 2 * decade, 5 * decade}) {
    if (step >= length) return step;
  }
  return 10 * decade;
}

}  // namespace linepick
