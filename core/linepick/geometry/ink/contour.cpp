#include <linepick/geometry/ink/contour.hpp>

#include <map>

namespace linepick {
namespace {

using PointKey = std::pair<double, double>;

PointKey key_for(Point point) {
  return {point.x, point.y};
}

void cancel_opposites(std::vector<Contour::Edge>& edges) {
  std::multimap<std::pair<PointKey, PointKey>, std::size_t> unmatched;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    auto& [from, to, radius] = edges[i];
    if (radius != 0) continue;
    const auto opposite = unmatched.find({key_for(to), key_for(from)});
    if (opposite == unmatched.end()) {
      unmatched.insert({{key_for(from), key_for(to)}, i});
    } else {
      edges[opposite->second] = edges[i] = {};
      unmatched.erase(opposite);
    }
  }
  std::erase_if(edges, [](const Contour::Edge& edge) { return edge.from == edge.to; });
}

}  // namespace

// A joint meets only half of a brim, so each brim is two edges.
void Contour::add_seam(const Segment& seam, const Segment& line) {
  const Point end =
      distance_to_segment(seam, line.a) < distance_to_segment(seam, line.b) ? line.a : line.b;
  const double t = project(seam, end).t;
  if (t <= 0 || t >= 1) return edges_.push_back({seam.a, seam.b});
  edges_.push_back({seam.a, end});
  edges_.push_back({end, seam.b});
}

void Contour::add(const ShapedSegment& inked) {
  for (const ConvexPiece& piece : Ink(inked)) {
    if (piece.is_sector) edges_.push_back({piece.corners[2], piece.corners[0], piece.arc_radius()});
    for (std::size_t i = 0; piece.has_an_inside() && i < piece.edge_count(); ++i) {
      const Segment edge = piece.edge(i);
      piece.is_seam(i) ? add_seam(edge, inked.segment) : edges_.push_back({edge.a, edge.b});
    }
    if (piece.radius == 0) continue;
    const auto [a, b] = std::pair{piece.edge(0).a, piece.edge(0).b};
    const Point aside =
        perpendicular(a == b ? Point{1, 0} : (b - a) / distance(a, b)) * piece.radius;
    edges_.insert(edges_.end(), {{a - aside, b - aside},
                                 {b - aside, b + aside, piece.radius},
                                 {b + aside, a + aside},
                                 {a + aside, a - aside, piece.radius}});
  }
}

std::vector<Contour::Edge> Contour::loops() && {
  cancel_opposites(edges_);
  std::multimap<PointKey, std::size_t> starting_at;
  for (std::size_t i = 0; i < edges_.size(); ++i) starting_at.emplace(key_for(edges_[i].from), i);

  // As many edges leave each place as arrive, so a walk can only end where it began.
  std::vector<Edge> ordered;
  for (const Edge& first : edges_) {
    for (PointKey here = key_for(first.from); starting_at.contains(here);) {
      ordered.push_back(edges_[starting_at.extract(starting_at.lower_bound(here)).mapped()]);
      here = key_for(ordered.back().to);
    }
  }
  return ordered;
}

}  // namespace linepick
