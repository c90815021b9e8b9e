// Everything about a drawing but its segments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

struct Layer {
  std::string name;
  bool visible = true;
  bool locked = false;

  bool editable() const { return visible && !locked; }
  friend bool operator==(const Layer&, const Layer&) = default;
};

// Kept as files state it, so that it comes back from one exactly.
struct Page {
  Point corner{};  // with the least x and y
  Point size{};

  Box box() const { return {corner, corner + size}; }
  friend bool operator==(const Page&, const Page&) = default;
};

struct Token {
  Point start{};
  double radius = 1;
  std::optional<Point> goal{};

  friend bool operator==(const Token&, const Token&) = default;
};

struct Properties {
  Unit unit = Unit::none;
  bool y_up = false;
  std::optional<Page> page{};
  std::optional<Token> token{};
  std::vector<Layer> layers{};  // bottom first; a drawing always has at least one

  friend bool operator==(const Properties&, const Properties&) = default;
};

}  // namespace linepick
