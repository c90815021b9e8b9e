// Builds a drawing from move, line and close commands, as an SVG path does. Each call throws an
// Error if it would exceed one of the limits in model/limits.hpp.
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
  // Closes the path, first drawing a line back to its start unless the current point is there.
  void close();
  // Closes the path only if the current point is already at its start.
  void close_if_at_start();

  void polyline(std::initializer_list<Point> points);
  void polygon(std::initializer_list<Point> points);

  Point position() const { return position_; }
  // Returns the number of segments drawn so far, which is also the next one's id.
  std::size_t size() const { return drawing_.id_limit(); }
  // Returns the number of segments in the current path.
  std::size_t path_size() const { return size() - path_start_; }

  // Throws an Error if a line is on a layer that was never added.
  Drawing finish() &&;

  // For the editor's own use. The unfinished drawing has segments by id, but no paint order yet.
  const Drawing& so_far() const { return drawing_; }

 private:
  Drawing drawing_;
  Point position_;
  SegmentId path_start_ = 0;
};

}  // namespace linepick
