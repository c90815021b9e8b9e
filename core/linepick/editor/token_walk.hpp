// Where the token has got to. Walking about is not an edit.
#pragma once

#include <linepick/editor/camera.hpp>
#include <linepick/query/route.hpp>

namespace linepick {

class TokenWalk {
 public:
  // Absent while the token is at its start.
  const std::optional<Point>& place() const { return place_; }
  void go_to(Point place) {
    stop();
    place_ = place;
  }
  void go_back() {
    stop();
    place_.reset();
  }

  // From its start. It goes on until the goal, an edit, or any other move.
  void follow(std::shared_ptr<const Route> route);
  bool is_following() const { return route_ != nullptr; }
  void stop() { route_.reset(); }
  // Once a frame, with the time since the last. The view keeps up.
  void advance(double seconds, double radius, Camera& camera);

 private:
  friend class Workspace;

  // A new start ends the walk.
  void on_document_changed(const std::optional<Token>& token);

  std::optional<Point> start_;
  std::optional<Point> place_;
  std::shared_ptr<const Route> route_;
  std::size_t next_point_ = 0;
};

// In the drawing's unit a second: brisk for its size, but neither a crawl nor a blur on the screen.
double walking_speed(double radius, const Camera& camera);

}  // namespace linepick
