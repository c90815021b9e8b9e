// Drawing new lines and simple shapes: rectangles, circles, arcs and regular polygons.
#pragma once

#include <span>
#include <string>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Makes shapes in one style, as chains that can be previewed or given to `add_shape`. Each function
// throws an Error if the shape would have no size.
class ShapeMaker {
 public:
  ShapeMaker(FullStyle style, Unit unit) : style_(std::move(style)), unit_(unit) {}

  Chain rectangle(Point corner, Point opposite) const;
  Chain circle(Point centre, double radius) const;
  Chain arc(const Curve& curve) const;
  // `radius` is the distance from the centre to each corner, and `degrees` is the direction of the
  // first corner.
  Chain polygon(Point centre, double radius, double degrees, int sides) const;

 private:
  Line line(Point from, Point to, bool joined) const;
  Chain closed_through(std::span<const Point> corners) const;

  FullStyle style_;
  Unit unit_;
};

// These two draw on top of the layer. In these and in `extend_path`, the first new segment's id is
// the drawing's `id_limit()`.
Edit add_shape(const Drawing& drawing, LayerId layer, Chain shape, std::string name);
Edit add_line(const Drawing& drawing, LayerId layer, Point from, Point to, const FullStyle& style);
// Appends a straight line to the path that holds `id`. If `to` is the path's start, the path
// becomes closed.
Edit extend_path(const Drawing& drawing, SegmentId id, Point to, const Style& style);

}  // namespace linepick
