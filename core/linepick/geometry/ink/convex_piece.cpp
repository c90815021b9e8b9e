#include <linepick/geometry/ink/convex_piece.hpp>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

Gap gap_of(Point from, Point to) {
  return {from, to, distance(from, to)};
}

void keep_narrower(Gap& best, const Gap& gap) {
  if (gap.width < best.width) best = gap;
}

// Returns the gap between two pieces, ignoring their radii. Neither may be a sector.
Gap gap_between_cores(const ConvexPiece& one, const ConvexPiece& other) {
  if (one.encloses(other.corners[0])) return gap_of(other.corners[0], other.corners[0]);
  if (other.encloses(one.corners[0])) return gap_of(one.corners[0], one.corners[0]);

  Gap best;
  for (const Point corner : one.all_corners())
    keep_narrower(best, gap_of(corner, other.nearest_on_edge(corner)));
  for (const Point corner : other.all_corners())
    keep_narrower(best, gap_of(one.nearest_on_edge(corner), corner));
  if (best.width == 0) return best;
  for (std::size_t i = 0; i < one.edge_count(); ++i) {
    for (std::size_t j = 0; j < other.edge_count(); ++j) {
      const Segment edge = one.edge(i);
      const auto met = crossing(edge, other.edge(j));
      if (!met) continue;
      // Edges that are parallel apart from rounding can appear to cross anywhere, so the point is
      // checked.
      const Point place = lerp(edge.a, edge.b, met->t);
      const double miss = distance_to_segment(other.edge(j), place);
      if (miss <= 1e-6 * best.width) return gap_of(place, place);
    }
  }
  return best;
}

// If the other piece's nearest point to the centre lies within the sector's angle, that is also its
// nearest point to the sector. Otherwise it is nearest to one of the straight edges.
Gap gap_from_sector(const ConvexPiece& sector, const ConvexPiece& other) {
  const Gap from_centre = gap_between(ConvexPiece::disc(sector.centre(), 0), other);
  if (from_centre.width == 0) return from_centre;
  if (sector.arc_faces(from_centre.to)) {
    const double radius = sector.arc_radius();
    if (from_centre.width <= radius) return gap_of(from_centre.to, from_centre.to);
    return {lerp(from_centre.from, from_centre.to, radius / from_centre.width), from_centre.to,
            from_centre.width - radius};
  }
  Gap best;
  for (const Point corner : {sector.corners[0], sector.corners[2]})
    keep_narrower(best, gap_between(ConvexPiece::capsule(sector.centre(), corner, 0), other));
  return best;
}

}  // namespace

bool ConvexPiece::arc_faces(Point point) const {
  const Point away = point - centre();
  return cross(corners[2] - centre(), away) >= 0 && cross(away, corners[0] - centre()) >= 0;
}

bool ConvexPiece::encloses(Point point) const {
  if (!has_an_inside()) return false;
  for (std::size_t i = 0; i < edge_count(); ++i) {
    const Segment side = edge(i);
    if (cross(side.b - side.a, point - side.a) <= 0) return false;
  }
  return !is_sector || distance(point, centre()) < arc_radius();
}

Point ConvexPiece::nearest_on_edge(Point point) const {
  Point best = nearest_on_segment(edge(0), point);
  const auto offer = [&](Point near) {
    if (dot(near - point, near - point) < dot(best - point, best - point)) best = near;
  };
  for (std::size_t i = 1; i < edge_count(); ++i) offer(nearest_on_segment(edge(i), point));
  if (is_sector && point != centre() && arc_faces(point))
    offer(lerp(centre(), point, arc_radius() / distance(centre(), point)));
  return best;
}

double ConvexPiece::distance_to(Point point) const {
  if (!has_an_inside()) return std::max(distance_to_segment(edge(0), point) - radius, 0.0);
  if (is_sector && arc_faces(point)) return std::max(distance(point, centre()) - arc_radius(), 0.0);
  // A polygon's nearest edge is one that the point is outside of. If there is none, the point is
  // inside.
  std::optional<double> nearest;
  for (std::size_t i = 0; i < edge_count(); ++i) {
    const Segment side = edge(i);
    if (is_sector || cross(side.b - side.a, point - side.a) < 0)
      nearest = std::min(nearest.value_or(infinity), distance_to_segment(side, point));
  }
  return nearest.value_or(0);
}

Point ConvexPiece::middle() const {
  return is_sector ? centre() : midpoint(corners[0], corners[corner_count / 2U]);
}

Point ConvexPiece::farthest(Point direction) const {
  if (is_sector && arc_faces(centre() + direction * arc_radius()))
    return centre() + direction * arc_radius();
  const auto ahead = [&](Point corner) { return dot(corner - corners[0], direction); };
  return std::ranges::max(all_corners(), {}, ahead) + direction * radius;
}

Box ConvexPiece::bounds() const {
  Box box;
  for (const Point corner : all_corners()) box.include(corner);
  if (!is_sector) return box.grown(radius);
  for (const Point axis : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) box.include(farthest(axis));
  return box;
}

Gap gap_between(const ConvexPiece& one, const ConvexPiece& other) {
  if (one.is_sector) return gap_from_sector(one, other);
  if (other.is_sector) {
    const Gap back = gap_from_sector(other, one);
    return {back.to, back.from, back.width};
  }
  const Gap cores = gap_between_cores(one, other);
  const double radii = one.radius + other.radius;
  if (cores.width == 0) return cores;
  if (cores.width <= radii) {
    const Point shared = lerp(cores.from, cores.to, one.radius / radii);
    return {shared, shared, 0};
  }
  const Point across = (cores.to - cores.from) / cores.width;
  return {cores.from + across * one.radius, cores.to - across * other.radius, cores.width - radii};
}

}  // namespace linepick
