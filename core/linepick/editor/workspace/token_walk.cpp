#include <linepick/editor/workspace/token_walk.hpp>

#include <utility>

namespace linepick {

void TokenWalk::follow(std::shared_ptr<const Route> route) {
  route_ = std::move(route);
  place_ = route_->points.front();
  next_point_ = 0;
}

void TokenWalk::advance(double seconds, double radius, Camera& camera) {
  if (!route_) return;
  constexpr double max_walk_seconds = 20;  // a long route is walked faster, to take no longer
  const double speed = std::max(walking_speed(radius, camera), route_->length / max_walk_seconds);
  // The first frame's time passed before the token set off, so it does not count.
  const bool is_first_frame = next_point_ == 0;
  double distance_left = is_first_frame ? 0 : seconds * speed;
  const std::vector<Point>& points = route_->points;
  while (next_point_ < points.size() && distance(*place_, points[next_point_]) <= distance_left) {
    distance_left -= distance(*place_, points[next_point_]);
    place_ = points[next_point_++];
  }
  if (next_point_ < points.size()) {
    const Point target = points[next_point_];
    place_ = lerp(*place_, target, distance_left / distance(*place_, target));
  } else {
    stop();
  }
  if (!camera.view().contains(*place_)) camera.centre = *place_;
}

void TokenWalk::on_document_changed(const std::optional<Token>& token) {
  stop();
  const auto start = token ? std::optional(token->start) : std::nullopt;
  if (std::exchange(start_, start) != start) go_back();
}

double walking_speed(double radius, const Camera& camera) {
  // The speed is 12 radii a second, but from 120 to 480 screen points a second.
  return std::clamp(12 * radius * camera.zoom, 120.0, 480.0) / camera.zoom;
}

}  // namespace linepick
