#include <linepick/geometry/ink.hpp>

#include <linepick/geometry/projection.hpp>

namespace linepick::detail {
namespace {

Gap gap_of(Point from, Point to) {
  return {from, to, distance(from, to)};
}

void keep_narrower(Gap& best, const Gap& gap) {
  if (gap.width < best.width) best = gap;
}

// Between the pieces without their radii.
Gap gap_between_cores(const ConvexPiece& one, const ConvexPiece& other) {
  if (one.encloses(other.corners[0])) return gap_of(other.corners[0], other.corners[0]);
  if (other.encloses(one.corners[0])) return gap_of(one.corners[0], one.corners[0]);

  Gap best;
  for (const Point corner : std::span(one.corners).first(one.corner_count)) {
    keep_narrower(best, gap_of(corner, other.nearest_on_edge(corner)));
  }
  for (const Point corner : std::span(other.corners).first(other.corner_count)) {
    keep_narrower(best, gap_of(one.nearest_on_edge(corner), corner));
  }
  if (best.width == 0) return best;
  for (std::size_t i = 0; i < one.edge_count(); ++i) {
    for (std::size_t j = 0; j < other.edge_count(); ++j) {
      const Segment edge = one.edge(i);
      const auto met = crossing(edge, other.edge(j));
      if (!met) continue;
      // Edges that are parallel but for rounding "cross" anywhere, so the place is checked.
      const Point place = lerp(edge.a, edge.b, met->t);
      const double miss = distance_to_segment(other.edge(j), place);
      if (miss <= 1e-6 * best.width) return gap_of(place, place);
    }
  }
  return best;
}

}  // namespace

bool ConvexPiece::encloses(Point point) const {
  if (corner_count != 4) return false;
  const auto between_sides = [&](Point side) {
    const double along = dot(point - corners[0], side);
    return 0 < along && along < dot(side, side);
  };
  return between_sides(corners[1] - corners[0]) && between_sides(corners[3] - corners[0]);
}

Point ConvexPiece::nearest_on_edge(Point point) const {
  Point best = nearest_on_segment(edge(0), point);
  for (std::size_t i = 1; i < edge_count(); ++i) {
    const Point near = nearest_on_segment(edge(i), point);
    if (dot(near - point, near - point) < dot(best - point, best - point)) best = near;
  }
  return best;
}

Ink::Ink(const Segment& segment) {
  const double half_width = segment.style.width / 2;
  const double span = length(segment);
  const bool round_a = segment.cap(End::a) == Cap::round;
  const bool round_b = segment.cap(End::b) == Cap::round;

  if (half_width == 0 || (round_a && round_b) || (span == 0 && (round_a || round_b))) {
    pieces_[0] = {{segment.a, segment.b}, 2, half_width};
    return;
  }
  if (span == 0 && segment.style.cap == Cap::butt) {
    pieces_[0] = {{segment.a}};
    return;
  }

  const Point ahead = (span == 0 ? Point{1, 0} : (segment.b - segment.a) / span) * half_width;
  const Point aside = perpendicular(ahead);
  const Point back = segment.cap(End::a) == Cap::square ? segment.a - ahead : segment.a;
  const Point front = segment.cap(End::b) == Cap::square ? segment.b + ahead : segment.b;
  pieces_[0] = {{back - aside, front - aside, front + aside, back + aside}, 4};
  if (round_a || round_b) pieces_[count_++] = {{round_a ? segment.a : segment.b}, 1, half_width};
}

Box Ink::bounds() const {
  Box box;
  for (const ConvexPiece& piece : *this) {
    for (const Point corner : std::span(piece.corners).first(piece.corner_count)) {
      box.include(Box{corner, corner}.grown(piece.radius));
    }
  }
  return box;
}

Gap gap_between(const ConvexPiece& one, const ConvexPiece& other) {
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

Gap gap_between(const Segment& one, const Segment& other) {
  const Ink other_ink(other);
  Gap best;
  for (const ConvexPiece& piece : Ink(one)) {
    for (const ConvexPiece& other_blob : other_ink)
      keep_narrower(best, gap_between(piece, other_blob));
  }
  return best;
}

bool ink_touches(const Segment& segment, const Box& box) {
  if (clip(segment.a, segment.b, box)) return true;
  const ConvexPiece area{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4};
  return std::ranges::any_of(
      Ink(segment), [&](const ConvexPiece& piece) { return gap_between(piece, area).width == 0; });
}

}  // namespace linepick::detail
