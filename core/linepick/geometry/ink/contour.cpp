#include <linepick/geometry/ink/contour.hpp>

#include <map>

namespace linepick {
namespace {

using PointKey = std::pair<double, double>;

PointKey key_for(Point point) {
  return {point.x, point.y};
}

void cancel_opposites(std::vector<LineOrArc>& edges) {
  std::multimap<std::pair<PointKey, PointKey>, std::size_t> unmatched;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (!edges[i].is_straight()) continue;
    const auto [from, to] = std::pair{edges[i].from, edges[i].to};
    const auto opposite = unmatched.find({key_for(to), key_for(from)});
    if (opposite == unmatched.end()) {
      unmatched.insert({{key_for(from), key_for(to)}, i});
    } else {
      edges[opposite->second] = edges[i] = {};
      unmatched.erase(opposite);
    }
  }
  std::erase_if(edges, [](const LineOrArc& edge) { return edge.from == edge.to; });
}

LineOrArc arc_of_sector(const ConvexPiece& sector) {
  LineOrArc arc = LineOrArc::about(sector.centre(), sector.corners[2], sector.corners[0]);
  arc.sweep = std::abs(arc.sweep);  // rounding can give a half turn either sign
  arc.radius = sector.arc_radius();
  return arc;
}

}  // namespace

// A seam is an edge across the end of a line, where another piece abuts it. A joint abuts only its
// outer half. So the seam is split at the centre line, to let that half cancel.
void Contour::add_seam(const Segment& seam, const Segment& line) {
  const Point end =
      distance_to_segment(seam, line.a) < distance_to_segment(seam, line.b) ? line.a : line.b;
  const double t = project(seam, end).t;
  if (t <= 0 || t >= 1) return edges_.push_back({seam.a, seam.b});
  edges_.push_back({seam.a, end});
  edges_.push_back({end, seam.b});
}

void Contour::add(const ShapedSegment& shaped) {
  for (const ConvexPiece& piece : Ink(shaped)) {
    if (piece.is_sector) edges_.push_back(arc_of_sector(piece));
    for (std::size_t i = 0; piece.has_an_inside() && i < piece.edge_count(); ++i) {
      const Segment edge = piece.edge(i);
      piece.is_seam(i) ? add_seam(edge, shaped.segment) : edges_.push_back({edge.a, edge.b});
    }
    // What follows is for a disc or a capsule, whose outline is two sides and two half circles.
    if (piece.radius == 0) continue;
    const auto [a, b] = std::pair{piece.edge(0).a, piece.edge(0).b};
    const Point left =
        perpendicular(a == b ? Point{1, 0} : (b - a) / distance(a, b)) * piece.radius;
    edges_.insert(edges_.end(), {{a - left, b - left},
                                 {b - left, b + left, std::numbers::pi, b, piece.radius},
                                 {b + left, a + left},
                                 {a + left, a - left, std::numbers::pi, a, piece.radius}});
  }
}

std::vector<LineOrArc> Contour::loops() && {
  cancel_opposites(edges_);
  std::multimap<PointKey, std::size_t> starting_at;
  for (std::size_t i = 0; i < edges_.size(); ++i) starting_at.emplace(key_for(edges_[i].from), i);

  // As many edges leave each point as arrive there, so a walk can only end where it began.
  std::vector<LineOrArc> ordered;
  for (const LineOrArc& first : edges_) {
    for (PointKey here = key_for(first.from); starting_at.contains(here);) {
      ordered.push_back(edges_[starting_at.extract(starting_at.lower_bound(here)).mapped()]);
      here = key_for(ordered.back().to);
    }
  }
  return ordered;
}

}  // namespace linepick
