// Collects a shape into an `Outline`, for a text to follow or for an annotation.
#pragma once

#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/model/content/outline.hpp>

namespace linepick::svg {

class OutlineSink : public PathSink {
 public:
  explicit OutlineSink(const Transform& transform) : transform_(transform) {}

  Outline outline;

  void move_to(Point point) override { outline.move_to(transform_(point)); }
  void line_to(Point point) override { outline.line_to(transform_(point)); }
  void curve_to(const Curve& curve) override { outline.curve_to(transformed(curve, transform_)); }
  void close() override { outline.close(); }

 private:
  Transform transform_;
};

}  // namespace linepick::svg
