// The `PathSink` that adds a shape's outline to the drawing that is being read.
#pragma once

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>

namespace linepick::svg {

// An `outline` is the edge of a fill, so it is always closed. linepick writes a path whose
// style changes along it as several shapes, one for each run of one style. Such a `mixed_path_run`
// continues the path before it if their ends meet.
enum class SinkMode { stroke, outline, mixed_path_run };

class ImporterSink : public PathSink {
 public:
  ImporterSink(Importer& importer, SinkMode mode) : importer_(importer), mode_(mode) {}

  // Gives the widths at the ends of each line to come, in user units. They must outlive the sink.
  void use_widths(std::span<const Ends<double>> widths) { widths_ = widths; }

  void move_to(Point point) override {
    if (mode_ == SinkMode::mixed_path_run && continues_from(importer_.transform(point))) return;
    end_subpath();
    importer_.move_to(point);
    has_started_ = true;
  }
  void line_to(Point point) override {
    take_widths();
    importer_.line_to(point);
  }
  void curve_to(const Curve& curve) override {
    take_widths();
    importer_.curve_to(curve);
  }
  void close() override {
    take_widths();
    // "M x y Z" is a dot.
    if (builder().path_size() == 0) builder().line_to(builder().position());
    has_area_ = has_area_ || builder().path_size() >= 2;
    builder().close();
  }

  // Call this after the last command. A fill closes every subpath, so its outline does too.
  void end_subpath() {
    if (!has_started_ || builder().path_size() < 2) return;
    has_area_ = true;
    if (mode_ == SinkMode::outline) builder().close();
  }

  // Whether some subpath has two segments or more, so that a fill could show.
  bool has_area() const { return has_area_; }

 private:
  DrawingBuilder& builder() { return importer_.builder; }
  // The runs of one path may have different transforms, so their shared ends may differ by
  // rounding.
  bool continues_from(Point start) {
    return distance(start, builder().position()) <=
           1e-13 * (length(start) + length(importer_.transform.origin));
  }

  void take_widths() {
    if (widths_.empty()) return;
    const double scale = importer_.transform.mean_scale();
    importer_.use_widths({widths_.front().a * scale, widths_.front().b * scale});
    widths_ = widths_.subspan(1);
  }

  Importer& importer_;
  SinkMode mode_;
  std::span<const Ends<double>> widths_;
  bool has_started_ = false;
  bool has_area_ = false;
};

}  // namespace linepick::svg
