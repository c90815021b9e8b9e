#include <linepick/geometry/ink/ink.hpp>

namespace linepick {
namespace {

// This is the value of `PolygonCorner::starts_a_seam` that marks a seam.
constexpr bool then_a_seam = true;

// The wedge that two lines leave open on the outside of their joint. Its two corners are in the
// order of a sector's arc.
struct JointWedge {
  Point first;  // the corners, relative to the joint
  Point second;
  Point first_edge;  // the direction in which each line's outer side would continue
  Point second_edge;
};

JointWedge wedge_at(const EndShape& end) {
  const bool own_comes_first = cross(end.next_line.end_edge.outwards, end.end_edge.outwards) > 0;
  const EndEdge& first = own_comes_first ? end.end_edge : end.next_line.end_edge;
  const EndEdge& second = own_comes_first ? end.next_line.end_edge : end.end_edge;
  return {-first.to_corner(), second.to_corner(),
          first.outwards - perpendicular(first.outwards) * first.taper_slope,
          second.outwards + perpendicular(second.outwards) * second.taper_slope};
}

// Returns where the two outer sides meet, relative to the joint. Returns nothing if that point
// exceeds the mitre limit, or lies behind a corner, as it may be for lines of different widths.
std::optional<Point> mitre_tip(const EndShape& end, double miter_limit) {
  if (end.kind != EndKind::miter) return std::nullopt;
  const auto [first, second, first_edge, second_edge] = wedge_at(end);
  const double turn = cross(second_edge, first_edge);
  // Divided by `turn`, these say how far the tip is past each corner, along that corner's edge.
  const double past_first = cross(second_edge, second - first);
  const double past_second = cross(first_edge, second - first);
  if (turn <= 0 || past_first <= 0 || past_second <= 0) return std::nullopt;
  const Point tip = first + first_edge * (past_first / turn);
  const double longest = miter_limit * end.end_edge.half_width;
  return dot(tip, tip) <= longest * longest ? std::optional(tip) : std::nullopt;
}

// Returns the lesser of `to_ink` and the distance to a stroke of the minimum width.
double with_minimum_width(double to_ink, Segment segment, Point point, double minimum_width) {
  segment.style.width = 0;
  return std::min(to_ink, distance_to_ink(segment, point, minimum_width));
}

}  // namespace

Ink::Ink(const Segment& segment) {
  add_plain(segment);
}

Ink::Ink(const Segment& segment, const std::optional<EndShapes>& end_shapes) {
  if (!end_shapes) {
    add_plain(segment);
    return;
  }
  if (segment.a != segment.b) add_body(segment, *end_shapes);
  for (const End end : both_ends)
    add_end(segment.at(end), end_shapes->ends[end], end_shapes->miter_limit);
  if (count_ == 0) add(ConvexPiece::capsule(segment.a, segment.b, 0));
}

Ink::Ink(Point place, const EndShape& end, double miter_limit) {
  add_end(place, end, miter_limit);
}

// Corners that coincide are merged. A polygon with no area is added as a line.
void Ink::add_polygon(std::initializer_list<PolygonCorner> corners) {
  ConvexPiece piece{.corner_count = 0};
  for (const PolygonCorner* corner = corners.begin(); corner != corners.end(); ++corner) {
    if (corner->place == (corner + 1 != corners.end() ? corner + 1 : corners.begin())->place)
      continue;
    if (corner->starts_a_seam) piece.seams |= static_cast<std::uint8_t>(1 << piece.corner_count);
    piece.corners[piece.corner_count++] = corner->place;
  }
  if (piece.corner_count == 0) return;
  const auto& [p, q, r, s] = piece.corners;
  // Twice the area is the cross product of the diagonals.
  if (piece.has_an_inside() && cross(r - p, (piece.corner_count == 4 ? s : p) - q) > 0)
    return add(piece);
  // The line joins the two corners that are farthest apart.
  const auto farthest_from = [&](Point from) {
    return std::ranges::max(piece.all_corners(), {}, [&](Point to) { return distance(from, to); });
  };
  add(ConvexPiece::capsule(farthest_from(p), farthest_from(farthest_from(p)), 0));
}

void Ink::add_plain(const Segment& segment) {
  const double half_width = segment.style.width / 2;
  const bool round_a = segment.cap(End::a) == Cap::round;
  const bool round_b = segment.cap(End::b) == Cap::round;
  // With two round caps the length is not needed, and 0 selects the capsule below.
  const double span = round_a && round_b ? 0 : length(segment);

  if (half_width == 0 || (span == 0 && (round_a || round_b)))
    return add(ConvexPiece::capsule(segment.a, segment.b, half_width));
  if (span == 0 && segment.style.cap == Cap::butt) return add(ConvexPiece::disc(segment.a, 0));

  const Point ahead = (span == 0 ? Point{1, 0} : (segment.b - segment.a) / span) * half_width;
  const Point left = perpendicular(ahead);
  const Point back = segment.cap(End::a) == Cap::square ? segment.a - ahead : segment.a;
  const Point front = segment.cap(End::b) == Cap::square ? segment.b + ahead : segment.b;
  add({.corners = {back - left, front - left, front + left, back + left}, .corner_count = 4});
  if (round_a || round_b) add(ConvexPiece::disc(round_a ? segment.a : segment.b, half_width));
}

void Ink::add_body(const Segment& segment, const EndShapes& end_shapes) {
  const auto& [at_a, at_b] = end_shapes.ends;
  if (is_close_to_tangents(segment, end_shapes)) {
    const Ends<bool> seams{at_a.kind != EndKind::butt, at_b.kind != EndKind::butt};
    return add_band(segment, {at_a.end_edge, at_b.end_edge}, seams);
  }

  // At a cusp or a hook, the body is a band along the chord. At each end, two sectors cover what
  // the end edge sweeps as it turns from the chord's direction to the tangent's.
  const Point ahead = (segment.b - segment.a) / length(segment);
  const Ends<EndEdge> across_chord{{-ahead, at_a.end_edge.half_width},
                                   {ahead, at_b.end_edge.half_width}};
  add_band(segment, across_chord, /*seams=*/{true, true});
  for (const End end : both_ends) {
    const EndEdge& end_edge = end_shapes.ends[end].end_edge;
    // Each sector is built as a round joint between the two directions. Reversing both of them
    // puts the second on the other side of the centre line.
    for (const double sign : {1, -1}) {
      const EndEdge of_chord{across_chord[end].outwards * sign, end_edge.half_width};
      const EndEdge of_tangent{end_edge.outwards * -sign, end_edge.half_width};
      add_end(segment.at(end), {of_chord, EndKind::sector, NextLine{of_tangent}},
              /*miter_limit=*/0);
    }
  }
}

// Adds the area between two end edges. In a bend whose radius is less than the half width they
// cross, and the area is then two triangles.
void Ink::add_band(const Segment& segment, const Ends<EndEdge>& end_edges, Ends<bool> seams) {
  const Point a = segment.a;
  const Point b = segment.b;
  const Point left_of_a = -end_edges.a.to_corner();
  const Point left_of_b = end_edges.b.to_corner();
  const double turn = cross(end_edges.b.outwards, end_edges.a.outwards);
  // The distance from each end to where the lines of the two end edges cross, multiplied by `turn`.
  const Ends<double> to_crossing{dot(b - a, end_edges.b.outwards),
                                 dot(a - b, end_edges.a.outwards)};
  const auto crosses = [&](End end) {
    return to_crossing[end] < end_edges[end].half_width * std::abs(turn);
  };
  if (!crosses(End::a) && !crosses(End::b))
    return add_polygon(
        {{a - left_of_a}, {b - left_of_b, seams.b}, {b + left_of_b}, {a + left_of_a, seams.a}});

  const Point crossing_point = a - perpendicular(end_edges.a.outwards) * (to_crossing.a / turn);
  // The triangle on the outside of the bend is always there. The one on the inside is there only if
  // both end edges reach past the crossing.
  const bool has_both = crosses(End::a) && crosses(End::b);
  if (turn > 0) {
    add_polygon({{a - left_of_a}, {b - left_of_b, seams.b}, {crossing_point, seams.a}});
    if (has_both)
      add_polygon({{a + left_of_a}, {b + left_of_b, seams.b}, {crossing_point, seams.a}});
  } else {
    add_polygon({{b + left_of_b}, {a + left_of_a, seams.a}, {crossing_point, seams.b}});
    if (has_both)
      add_polygon({{b - left_of_b}, {a - left_of_a, seams.a}, {crossing_point, seams.b}});
  }
}

void Ink::add_end(Point place, const EndShape& end, double miter_limit) {
  const Point left = end.end_edge.to_corner();
  // An end with no width, to within rounding, has nothing to add.
  if (place + left == place) return;
  const Point beyond = place + end.end_edge.outwards * end.end_edge.half_width;
  switch (end.kind) {
    case EndKind::butt:
    case EndKind::seam: return;
    case EndKind::disc: return add(ConvexPiece::disc(place, end.end_edge.half_width));
    case EndKind::half_disc: return add(ConvexPiece::sector(place, place - left, place + left));
    case EndKind::square:
      return add_polygon(
          {{place - left}, {beyond - left}, {beyond + left}, {place + left, then_a_seam}});
    case EndKind::sector:
    case EndKind::bevel:
    case EndKind::miter: return add_joint(place, end, miter_limit);
  }
}

void Ink::add_joint(Point place, const EndShape& end, double miter_limit) {
  const JointWedge wedge = wedge_at(end);
  const Point first = place + wedge.first;
  const Point second = place + wedge.second;
  if (end.kind == EndKind::sector) {
    // A sector that rounding has closed to nothing would also appear to face backwards, so it is
    // left out.
    if (dot(wedge.first, wedge.second) < 0 || cross(first - place, second - place) > 0)
      add(ConvexPiece::sector(place, first, second));
  } else if (const auto tip = mitre_tip(end, miter_limit)) {
    add_polygon({{place, then_a_seam}, {first}, {place + *tip}, {second, then_a_seam}});
  } else {
    add_polygon({{place, then_a_seam}, {first}, {second, then_a_seam}});
  }
}

double Ink::distance_to(Point point) const {
  double nearest = infinity;
  for (const ConvexPiece& piece : *this) nearest = std::min(nearest, piece.distance_to(point));
  return nearest;
}

bool Ink::touches(const Box& box) const {
  const ConvexPiece area{.corners = box.corners(), .corner_count = 4};
  return std::ranges::any_of(*this, [&](const ConvexPiece& piece) {
    return box.contains(piece.middle()) || gap_between(piece, area).width == 0;
  });
}

Box Ink::bounds() const {
  Box box;
  for (const ConvexPiece& piece : *this) box.include(piece.bounds());
  return box;
}

bool is_close_to_tangents(const Segment& chord, const EndShapes& end_shapes) {
  constexpr double least_cosine = 0.9;
  const Point along = chord.b - chord.a;
  const double least = std::min(-dot(along, end_shapes.ends.a.end_edge.outwards),
                                dot(along, end_shapes.ends.b.end_edge.outwards));
  return least > 0 && least * least > least_cosine * least_cosine * dot(along, along);
}

double distance_to_ink_of(const Segment& segment, const EndShapes& end_shapes, Point point,
                          double minimum_width) {
  const double to_ink = Ink(segment, end_shapes).distance_to(point);
  const double thinnest =
      std::min(end_shapes.ends.a.end_edge.half_width, end_shapes.ends.b.end_edge.half_width);
  return 2 * thinnest < minimum_width ? with_minimum_width(to_ink, segment, point, minimum_width)
                                      : to_ink;
}

double reach_of(const Segment& segment, const EndShapes& end_shapes) {
  double reach = ink_reach(segment);
  for (const End end : both_ends) {
    if (const auto tip = mitre_tip(end_shapes.ends[end], end_shapes.miter_limit))
      reach = std::max(reach, length(*tip));
  }
  return reach;
}

Box bounds_of(const Segment& segment, const std::optional<EndShapes>& end_shapes) {
  Box box = ink_bounds(segment);
  if (!end_shapes) return box;
  for (const End end : both_ends) {
    if (const auto tip = mitre_tip(end_shapes->ends[end], end_shapes->miter_limit))
      box.include(segment.at(end) + *tip);
  }
  return box;
}

Gap gap_between(const Ink& one, const Ink& other) {
  Gap best;
  for (const ConvexPiece& piece : one) {
    for (const ConvexPiece& other_piece : other) {
      if (const Gap gap = gap_between(piece, other_piece); gap.width < best.width) best = gap;
    }
  }
  return best;
}

}  // namespace linepick
