// The outline of a fill as straight edges, in pixels.
//
// Curves are flattened to a tenth of a pixel by repeated halving. A part that is out of sight is
// replaced by its chord, which changes no winding number within the region. So the cost follows
// what is visible, at any zoom.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/model/drawing.hpp>

#include "render/painting/pixel_mapping.hpp"

namespace linepick {

class FillOutline {
 public:
  struct Edge {
    Point from;
    Point to;
  };

  // The outline is accurate only inside `region`, which is in pixels.
  explicit FillOutline(const Box& region) : region_(region) {}

  // Each of these three replaces the outline. The first closes each open path of the run.
  void trace(const Drawing& drawing, std::span<const SegmentId> run, const PixelMapping& mapping);
  void trace(std::span<const CurveSpan> edges, const PixelMapping& mapping);
  void trace(const Box& pixels);
  // These two build an outline of several polygons instead.
  void clear();
  void add_polygon(std::span<const Point> corners, const PixelMapping& mapping, bool is_reversed);

  std::span<const Edge> edges() const { return edges_; }
  const Box& bounds() const { return bounds_; }

 private:
  void add(Edge edge);
  bool is_out_of_sight(Edge chord, double sag) const;
  // `chord` joins the ends of `part`, which is a range of the span's parameter.
  void add_part(const CurveSpan& span, const PixelMapping& mapping, Interval part, Edge chord);

  Box region_;
  std::vector<Edge> edges_;
  Box bounds_;
};

}  // namespace linepick
