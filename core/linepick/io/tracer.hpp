// Draws a file's shapes into a drawing: through the current transform, with curves made straight.
#pragma once

#include <linepick/geometry/curve.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/model/details.hpp>
#include <linepick/model/drawing_builder.hpp>

namespace linepick::detail {

class Tracer {
 public:
  explicit Tracer(const ReadOptions& options) : flatten_(options.flatten) {}

  DrawingBuilder builder;
  LossReport losses;
  Details details;
  Transform transform;

  void move_to(Point point) { builder.move_to(transform(point)); }
  void line_to(Point point) { builder.line_to(transform(point)); }
  void cubic_to(Point first_control, Point second_control, Point to);
  // The arc must start where the pen is. `to` is its end as the file states it, free of rounding.
  void arc_to(Arc arc, Point to);

  // How far the chords of a curve of this size may stray from it, in the drawing's unit.
  double tolerance_for(double size) const;

  // For what is drawn next.
  void use_pen(const CadPen& pen) {
    details.use_pen_from(static_cast<SegmentId>(builder.size()), pen);
  }
  ReadResult finish() &&;

 private:
  template <class Curve>
  void trace(const Curve& curve, Point end);

  std::optional<double> flatten_;
};

}  // namespace linepick::detail
