#include <linepick/geometry/regions/region.hpp>

#include <array>
#include <utility>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

// How often it passes upwards on the right of the point, less how often downwards. A chord says
// the same as its curve, unless the point may lie between the two.
int winding_of(const CurveSpan& span, Point point, double hair) {
  const auto [a, b] = std::pair{span.chord.a, span.chord.b};
  if (span.sag > hair && distance_to_segment(span.chord, point) <= span.sag) {
    int winding = 0;
    for (const Interval half : {Interval{span.from, span.t_at(0.5)}, {span.t_at(0.5), span.to}}) {
      CurveSpan part = span.within(half);
      part.sag /= 2;
      winding += winding_of(part, point, hair);
    }
    return winding;
  }
  if ((a.y <= point.y) == (b.y <= point.y)) return 0;
  const int way = a.y < b.y ? 1 : -1;
  return cross(b - a, point - a) * way > 0 ? way : 0;
}

bool is_filled(int winding, FillRule rule) {
  return rule == FillRule::nonzero ? winding != 0 : winding % 2 != 0;
}

}  // namespace

Region::Region(const Box& box) : shape_ends_{4}, rules_{FillRule::nonzero}, is_a_box_(true) {
  const std::array corners = box.corners();
  for (std::size_t i = 0; i < 4; ++i) edges_.push_back({{corners[i], corners[(i + 1) % 4]}});
  index_edges(usual_rounding);
}

Region::Region(std::span<const Shape> shapes, double rounding) {
  for (const Shape& shape : shapes) {
    edges_.insert(edges_.end(), shape.edges.begin(), shape.edges.end());
    shape_ends_.push_back(edges_.size());
    rules_.push_back(shape.rule);
    erases_.push_back(shape.erases);
  }
  if (std::ranges::none_of(shapes, &Shape::erases)) erases_.clear();
  index_edges(rounding);
}

void Region::index_edges(double rounding) {
  // Consecutive edges of an outline lie together, so they need no sorting.
  edge_tree_ = BoxTree(edges_, loose_bounds);
  bounds_ = edge_tree_.box(BoxTree::root);
  if (!bounds_.empty())
    hair_ = rounding * length(bounds_.size()) + 1e-14 * length(bounds_.centre());
}

template <class Visit>
bool Region::search(const Box& box, Visit&& visit) const {
  return edge_tree_.search(box.grown(hair_), visit);
}

bool Region::contains(Point point) const {
  if (!bounds_.grown(hair_).contains(point)) return false;
  if (is_a_box_) return true;
  // The last shape that holds the point decides. Where none erases, so does the first.
  std::size_t shape = 0;
  int winding = 0;
  bool is_on_edge = false;
  bool is_inside = false;
  const auto finish_shape = [&] {
    const bool erases = !erases_.empty() && erases_[shape];
    const bool fills = is_filled(std::exchange(winding, 0), rules_[shape]);
    if (erases ? fills && !is_on_edge : fills || is_on_edge) is_inside = !erases;
    is_on_edge = false;
  };
  search({point, {infinity, point.y}}, [&](std::size_t edge) {
    for (; edge >= shape_ends_[shape]; ++shape) finish_shape();
    const CurveSpan& span = edges_[edge];
    winding += winding_of(span, point, hair_);
    is_on_edge = is_on_edge || (edge_tree_.item_box(edge).grown(hair_).contains(point) &&
                                span.nearest(point).distance <= hair_);
    return !erases_.empty() || !(is_inside || is_on_edge);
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

void Region::add_crossings(const CurveSpan& span, std::vector<Place>& places) const {
  search(loose_bounds(span), [&](std::size_t edge) {
    for (const Point point : meeting_points(span, edges_[edge]))
      places.push_back({span.t_at(span.nearest(point).u), point});
    return true;
  });
}

std::vector<LinePart> clip_line(std::span<const CurveSpan> line,
                                std::span<const Region* const> regions, Keep keep) {
  const Place start{0, line.front().chord.a};
  const Place finish{1, line.back().chord.b};
  std::vector<Place> cuts;
  double hair = 0;
  for (const Region* const region : regions) {
    hair = std::max(hair, region->hair());
    for (const CurveSpan& span : line) {
      if (span.is_curved() || start.point != finish.point) region->add_crossings(span, cuts);
    }
  }
  std::ranges::sort(cuts, {}, &Place::t);

  // Not the very middle, where a symmetrical line might just touch the edge.
  const auto sample = [&](Place from, Place to) {
    const double t = std::lerp(from.t, to.t, 0.4375);
    return line.front().is_curved() ? line.front().curve->at(t) : line.front().at(t);
  };
  const auto are_apart = [&](Place from, Place to) {
    return distance(from.point, to.point) > hair || distance(from.point, sample(from, to)) > hair;
  };
  std::vector<LinePart> parts;
  Place reached = start;
  const auto go_to = [&](Place next) {
    const auto holds_it = [point = sample(reached, next)](const Region* region) {
      return region->contains(point);
    };
    if (std::ranges::all_of(regions, holds_it) == (keep == Keep::inside)) {
      if (parts.empty() || parts.back().to.t != reached.t) parts.push_back({reached, next});
      parts.back().to = next;
    }
    reached = next;
  };
  for (const Place cut : cuts) {
    if (are_apart(reached, cut) && are_apart(cut, finish)) go_to(cut);
  }
  go_to(finish);
  return parts;
}

}  // namespace linepick
