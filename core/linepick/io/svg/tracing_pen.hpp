// Draws a shape's outline into the drawing.
#pragma once

#include <linepick/io/svg/path_data.hpp>
#include <linepick/io/tracer.hpp>

namespace linepick::svg {

class TracingPen : public Pen {
 public:
  enum class Mode { stroke, outline, run_of_a_path };

  TracingPen(detail::Tracer& tracer, Mode mode) : tracer_(tracer), mode_(mode) {}

  void move_to(Point point) override {
    if (mode_ == Mode::run_of_a_path && tracer_.transform(point) == builder().position()) return;
    end_subpath();
    tracer_.move_to(point);
    drawing_ = true;
  }
  void line_to(Point point) override { tracer_.line_to(point); }
  void curve_to(const detail::Curve& curve) override { tracer_.curve_to(curve); }
  void close() override {
    // "M x y Z" is a dot.
    if (builder().path_size() == 0) builder().line_to(builder().position());
    has_area_ = has_area_ || builder().path_size() >= 2;
    builder().close();
  }

  // A fill closes every subpath, so its outline does too.
  void end_subpath() {
    if (!drawing_ || builder().path_size() < 2) return;
    has_area_ = true;
    if (mode_ == Mode::outline) builder().close();
  }

  bool has_area() const { return has_area_; }

 private:
  DrawingBuilder& builder() { return tracer_.builder; }

  detail::Tracer& tracer_;
  Mode mode_;
  bool drawing_ = false;
  bool has_area_ = false;
};

}  // namespace linepick::svg
