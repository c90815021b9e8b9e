// Holds a shape's outline in the drawing's coordinates, so that it can be measured, used as a clip,
// or cut by one.
#pragma once

#include <functional>

#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/model/curves/tessellated_curve.hpp>

namespace linepick::svg {

class PlacedOutline : public PathSink {
 public:
  // `unit` is the drawing's, and sets how finely curves are divided into chords.
  PlacedOutline(const Transform& transform, Unit unit) : transform_(transform), unit_(unit) {}

  void move_to(Point point) override;
  void line_to(Point point) override;
  void curve_to(const Curve& curve) override;
  void close() override;
  // Closes every subpath that has an area, as a fill does.
  void close_all();

  bool has_area() const;
  double length() const;
  Box bounds() const;
  void add_rectangle(const Box& box);
  // Returns the edges of the closed subpaths. They point into the outline, and must not outlive it.
  std::vector<CurveSpan> spans() const;
  // Returns the curves that those edges point into, so that they can be kept without the outline.
  std::vector<SharedCurve> curves() const;
  // Keeps only what lies inside all of the regions, and returns whether anything was cut off. With
  // `is_dashed`, each piece remembers how far along it began, so that its dashes stay in place.
  bool crop(Regions regions, bool is_dashed);

  // Before each subpath is drawn, `start_dashes` is given its distance along the subpath that it
  // was cut from. That is 0 unless the outline was cropped as dashed.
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
    double dash_start = 0;  // the distance along the dashed subpath that it was cut from
  };

  void add(PlacedLine line);
  bool add_clipped(const PlacedSubpath& subpath, Regions regions, bool is_dashed);

  Transform transform_;
  Unit unit_;
  std::vector<PlacedSubpath> subpaths_;
  Point position_;
  bool starts_subpath_ = true;
};

}  // namespace linepick::svg
