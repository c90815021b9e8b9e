#include <linepick/geometry/regions/region.hpp>

#include <array>
#include <utility>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {

// A chord winds about a point as its curve does, unless the point may lie between the two. Then the
// span is halved, which at least halves its sag (the bound on how far the curve strays from the
// chord).
int winding_of_span(const CurveSpan& span, Point point, double tolerance) {
  if (span.sag <= tolerance || distance_to_segment(span.chord, point) > span.sag)
    return winding_of_edge(span.chord.a, span.chord.b, point);
  int winding = 0;
  for (const Interval half : {Interval{span.from, span.t_at(0.5)}, {span.t_at(0.5), span.to}}) {
    CurveSpan part = span.within(half);
    part.sag /= 2;
    winding += winding_of_span(part, point, tolerance);
  }
  return winding;
}

Region::Region(const Box& box)
    : shapes_{{.edges_end = 4, .rule = FillRule::nonzero, .erases = false}}, is_a_box_(true) {
  const std::array corners = box.corners();
  for (std::size_t i = 0; i < 4; ++i) edges_.push_back({{corners[i], corners[(i + 1) % 4]}});
  index_edges(default_relative_tolerance);
}

Region::Region(std::span<const FilledShape> shapes, double relative_tolerance)
    : has_erasing_shape_(std::ranges::any_of(shapes, &FilledShape::erases)) {
  for (const FilledShape& shape : shapes) {
    edges_.insert(edges_.end(), shape.edges.begin(), shape.edges.end());
    shapes_.push_back({edges_.size(), shape.rule, shape.erases});
  }
  index_edges(relative_tolerance);
}

void Region::index_edges(double relative_tolerance) {
  // Consecutive edges of a ring lie together, so the tree needs no sorting.
  edge_tree_ = BoxTree(edges_, &CurveSpan::loose_bounds);
  bounds_ = edge_tree_.box(BoxTree::root);
  // The second term covers the rounding of coordinates that are far from the origin.
  if (!bounds_.empty())
    tolerance_ = relative_tolerance * length(bounds_.size()) + 1e-14 * length(bounds_.centre());
}

template <class Visit>
bool Region::search(const Box& box, Visit&& visit) const {
  return edge_tree_.search(box.grown(tolerance_), visit);
}

bool Region::contains(Point point) const {
  if (!bounds_.grown(tolerance_).contains(point)) return false;
  if (is_a_box_) return true;
  // The edges arrive shape by shape, and the last shape that holds the point decides. If no shape
  // erases, the search can stop at the first.
  auto shape = shapes_.begin();
  int winding = 0;
  bool is_on_edge = false;
  bool is_inside = false;
  const auto finish_shape = [&] {
    const bool fills = is_filled(std::exchange(winding, 0), shape->rule);
    // The boundary belongs to the region, so a shape adds its own edge but does not erase it.
    const bool holds_point = shape->erases ? fills && !is_on_edge : fills || is_on_edge;
    if (holds_point) is_inside = !shape->erases;
    is_on_edge = false;
  };
  const Box ray{point, {infinity, point.y}};
  search(ray, [&](std::size_t edge) {
    for (; edge >= shape->edges_end; ++shape) finish_shape();
    const CurveSpan& span = edges_[edge];
    winding += winding_of_span(span, point, tolerance_);
    is_on_edge = is_on_edge || (edge_tree_.item_box(edge).grown(tolerance_).contains(point) &&
                                span.nearest(point).distance <= tolerance_);
    return has_erasing_shape_ || !(is_inside || is_on_edge);
  });
  finish_shape();
  return is_inside;
}

bool Region::is_near_boundary(Point point, double reach) const {
  return !search(Box{point, point}.grown(reach),
                 [&](std::size_t edge) { return edges_[edge].nearest(point).distance > reach; });
}

bool Region::may_meet_boundary(const Box& box) const {
  return !search(box, [](std::size_t /*edge*/) { return false; });
}

void Region::add_crossings(const CurveSpan& span, std::vector<PointOnLine>& crossings) const {
  search(span.loose_bounds(), [&](std::size_t edge) {
    for (const Point point : find_intersections(span, edges_[edge]))
      crossings.push_back({span.t_at(span.nearest(point).u), point});
    return true;
  });
}

}  // namespace linepick
