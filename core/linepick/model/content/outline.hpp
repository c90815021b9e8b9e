// Outlines that are painted but are not lines of the drawing: the glyphs of a text, and the strokes
// and arrowheads of a dimension. They are small and often repeated, so they are shared, and are
// kept as Béziers and not as segments.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/geometry/regions/rings.hpp>
#include <linepick/geometry/segment.hpp>

namespace linepick {

struct OutlinePath {
  // They run end to end, and there is at least one. A straight edge has degree 1.
  std::vector<Bezier> edges{};
  bool is_closed = false;  // the last edge then ends exactly where the first starts

  friend bool operator==(const OutlinePath&, const OutlinePath&) = default;
};

class Outline {
 public:
  // These build it, as the commands of an SVG path do. An arc or a spline is approximated.
  void move_to(Point point);
  void line_to(Point point) { add({{position_, point}, /*degree=*/1}); }
  void quadratic_to(Point control, Point to) { add(Bezier::quadratic(position_, control, to)); }
  void cubic_to(Point first, Point second, Point to) { add({{position_, first, second, to}}); }
  void curve_to(const Curve& curve);
  void close();

  static Outline polyline(std::initializer_list<Point> points);
  static Outline polygon(std::initializer_list<Point> points);

  std::span<const OutlinePath> paths() const { return paths_; }
  // Returns the box around its control points.
  const Box& bounds() const { return bounds_; }

  // Returns the outline with each of its control points moved by `move`.
  template <class Move>
  Outline with_points_moved(Move move) const {
    Outline moved = *this;
    moved.bounds_ = {};
    for (OutlinePath& path : moved.paths_) {
      for (Bezier& edge : path.edges) {
        for (Point& point : edge.controls()) moved.bounds_.include(point = move(point));
      }
    }
    return moved;
  }

  friend bool operator==(const Outline& one, const Outline& other) {
    return one.paths_ == other.paths_;
  }

 private:
  void add(const Bezier& edge);

  std::vector<OutlinePath> paths_;
  Box bounds_;
  Point position_;
  bool starts_a_path_ = true;
};

using SharedOutline = std::shared_ptr<const Outline>;

// An outline in its place, with one paint. One that is both filled and stroked is listed twice.
struct PaintedOutline {
  SharedOutline outline{};
  Transform placing{};
  // If this is absent, it is painted with the fill of the object that it is in.
  std::optional<Color> color{};
  // If this is set, it is stroked with round caps and joins, and not filled. The width is not
  // scaled by `placing`, and 0 is a hairline.
  std::optional<double> stroke_width{};
  FillRule rule = FillRule::nonzero;

  Box bounds() const {
    return placing.bounds_of(outline->bounds()).grown(stroke_width.value_or(0) / 2);
  }
  // Returns how far the point is from its paint, which is 0 inside. It is accurate to about a
  // hundredth of the size of a curved edge.
  double distance_to(Point point) const;
};

}  // namespace linepick
