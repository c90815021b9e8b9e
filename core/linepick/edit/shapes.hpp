// Simple shapes as paths, ready to be put in a drawing.
#pragma once

#include <linepick/edit/path_edit.hpp>

namespace linepick {

// Each throws an Error for a shape with no size.
class ShapeMaker {
 public:
  ShapeMaker(FullStyle look, Unit unit) : look_(std::move(look)), unit_(unit) {}

  Chain rectangle(Point corner, Point opposite) const;
  Chain circle(Point centre, double radius) const;
  Chain arc(const Curve& curve) const;
  // With its corners so far from the centre, and the first in that direction.
  Chain polygon(Point centre, double radius, double degrees, int sides) const;

 private:
  Piece line(Point from, Point to, bool joined) const;
  Chain closed_through(std::span<const Point> corners) const;

  FullStyle look_;
  Unit unit_;
};

// On top of the layer.
Edit add_shape(const Drawing& drawing, LayerId layer, Chain shape, std::string name);

}  // namespace linepick
