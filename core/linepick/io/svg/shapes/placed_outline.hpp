// A shape's outline in the drawing's coordinates, to clip or to be clipped.
#pragma once

#include <functional>

#include <linepick/geometry/region.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/model/curves/tessellated_curve.hpp>

namespace linepick::svg {

using Regions = std::span<const Region* const>;

class PlacedOutline : public PathSink {
 public:
  PlacedOutline(const Transform& transform, Unit unit) : transform_(transform), unit_(unit) {}

  void move_to(Point point) override;
  void line_to(Point point) override;
  void curve_to(const Curve& curve) override;
  void close() override;
  // As a fill does.
  void close_all();

  bool has_area() const;
  double length() const;
  Box bounds() const;
  void add_rectangle(const Box& box);
  // They must not outlast it.
  std::vector<CurveSpan> spans() const;
  // Leaves only what lies in all of the regions. Returns whether that is less.
  bool crop(Regions regions, bool is_dashed);

  // If it is dashed, `start_dashes` is told how far along its whole subpath each stroke starts.
  void draw(PathSink& sink, const std::function<void(double)>& start_dashes) const;

 private:
  struct PlacedLine {
    Point from;
    Point to;
    SharedCurve curve{};

    void add_spans(std::vector<CurveSpan>& spans) const;
    double length() const { return curve ? curve->length() : distance(from, to); }
  };
  struct PlacedSubpath {
    std::vector<PlacedLine> lines{};
    bool closed = false;
    double start = 0;  // along the dashed subpath that it has been cropped from
  };

  void add(PlacedLine line);
  bool add_cropped(const PlacedSubpath& subpath, Regions regions, bool is_dashed);

  Transform transform_;
  Unit unit_;
  std::vector<PlacedSubpath> subpaths_;
  Point position_;
  bool starts_subpath_ = true;
};

}  // namespace linepick::svg
