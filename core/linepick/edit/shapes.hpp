// Simple shapes as paths, ready to be put in a drawing.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/edit.hpp>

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
  Line line(Point from, Point to, bool joined) const;
  Chain closed_through(std::span<const Point> corners) const;

  FullStyle look_;
  Unit unit_;
};

// On top of the layer.
Edit add_shape(const Drawing& drawing, LayerId layer, Chain shape, std::string name);

// New lines. The first takes the drawing's `id_limit()` as its id.

// On top of its layer.
Edit add_line(const Drawing& drawing, LayerId layer, Point from, Point to, const FullStyle& look);
// From the end of the path that `id` is in. A line back to its start closes it.
Edit extend_path(const Drawing& drawing, SegmentId id, Point to, const Style& style);

}  // namespace linepick
