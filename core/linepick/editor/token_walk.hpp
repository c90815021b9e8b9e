// Where the token has got to. Walking about is not an edit.
#pragma once

#include <optional>
#include <utility>

#include <linepick/model/properties.hpp>

namespace linepick {

class TokenWalk {
 public:
  // Absent while the token is at its start.
  const std::optional<Point>& place() const { return place_; }
  void go_to(Point place) { place_ = place; }
  void go_back() { place_.reset(); }

 private:
  friend class Workspace;

  // A new start ends the walk.
  void follow_document(const std::optional<Token>& token) {
    const auto start = token ? std::optional(token->start) : std::nullopt;
    if (std::exchange(start_, start) != start) go_back();
  }

  std::optional<Point> start_;
  std::optional<Point> place_;
};

}  // namespace linepick
