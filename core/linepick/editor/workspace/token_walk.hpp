// The position of the token, a circle to which the lines are walls, while the user walks it about
// or it follows its route. The drawing stores only its start and its goal, so walking is not an
// edit and cannot be undone.
#pragma once

#include <linepick/editor/workspace/camera.hpp>
#include <linepick/query/route.hpp>

namespace linepick {

class TokenWalk {
 public:
  // Returns the token's centre, or nothing while it is at its start.
  const std::optional<Point>& place() const { return place_; }
  void go_to(Point place) {
    stop();
    place_ = place;
  }
  void go_back() {
    stop();
    place_.reset();
  }

  // Sends the token along the route from its start. Any edit or other move of the token stops it.
  void follow(std::shared_ptr<const Route> route);
  bool is_following() const { return route_ != nullptr; }
  void stop() { route_.reset(); }
  // Moves the token along its route. Call it once a frame, with the time since the last. The camera
  // follows if the token leaves the view.
  void advance(double seconds, double radius, Camera& camera);

 private:
  friend class Workspace;

  // Stops following the route, and sends the token back if its start has moved.
  void on_document_changed(const std::optional<Token>& token);

  std::optional<Point> start_;  // as of the last edit
  std::optional<Point> place_;
  std::shared_ptr<const Route> route_;
  // The index of the point of the route that the token is heading for. It is 0 only until the first
  // `advance`, since the token starts on point 0.
  std::size_t next_point_ = 0;
};

// Returns the token's speed in units of the drawing a second. It is proportional to the radius, but
// limited so that it is neither too slow nor too fast on the screen.
double walking_speed(double radius, const Camera& camera);

}  // namespace linepick
