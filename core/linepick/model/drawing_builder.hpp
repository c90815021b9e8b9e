// Makes a drawing the way a pen does: move, draw, draw, close. Throws an Error past a limit.
#pragma once

#include <initializer_list>

#include <linepick/model/drawing.hpp>

namespace linepick {

class DrawingBuilder {
 public:
  Properties properties;
  // These apply to what is drawn next. A path keeps the layer, cap and join that it began with.
  Style style;
  LayerId layer = 0;

  // Adds a layer on top, and draws on it from now on.
  LayerId add_layer(Layer added);

  void move_to(Point point);
  void line_to(Point point);
  // Draws back to where the path began, if the pen is not there, and joins the ends.
  void close();
  // Joins the ends only if the pen is back where the path began.
  void close_if_home();

  void polyline(std::initializer_list<Point> points);
  void polygon(std::initializer_list<Point> points);

  Point position() const { return position_; }
  std::size_t size() const { return drawing_.id_limit(); }
  // How many segments the path that is being drawn has so far.
  std::size_t path_size() const { return size() - path_start_; }
  // Whether every segment from the `first` on ends in the box.
  bool stays_within(std::size_t first, const Box& box) const;

  // Throws an Error if a line is on a layer that is not there.
  Drawing finish() &&;

  // For the editor's own use: it has nothing yet but the segments, by id.
  const Drawing& so_far() const { return drawing_; }

 private:
  Drawing drawing_;
  Point position_;
  SegmentId path_start_ = 0;
};

}  // namespace linepick
