#include <linepick/edit/offset/path_offset.hpp>

#include <algorithm>

#include <linepick/edit/offset/winding_boundary.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/geometry/regions/rings.hpp>

namespace linepick {
namespace {

bool is_auxiliary(const OffsetEdge& edge) {
  return edge.role == OffsetEdge::Role::auxiliary;
}

// Turns a boundary that was found on chords back into exact parts of the raw loop's edges.
class ExactEdgeRestorer {
 public:
  ExactEdgeRestorer(std::span<const OffsetEdge> loop, const WindingBoundary& boundary,
                    double distance)
      : loop_(loop),
        sag_(boundary.sag),
        tolerance_(boundary.tolerance),
        distance_(std::abs(distance)) {}

  // Chords cross a little away from where their arcs do, so a short run may turn out to have no
  // length. Such runs are dropped, and their neighbours are intersected again.
  std::vector<OffsetEdge> restore(BoundaryRing ring) const {
    std::ranges::rotate(ring, std::ranges::min_element(ring, {}, &BoundaryRun::edge));
    for (;;) {
      std::vector<OffsetEdge> edges;
      edges.reserve(ring.size());
      BoundaryRing kept;
      kept.reserve(ring.size());
      Point start = find_vertex(ring.back(), ring.front());
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point end = find_vertex(ring[i], ring[(i + 1) % ring.size()]);
        const OffsetEdge& edge = loop_[ring[i].edge];
        const double apart =
            edge.shape.along(end, ring[i].to_along) - edge.shape.along(start, ring[i].from_along);
        if (apart > tolerance_ + (is_auxiliary(edge) ? 4 * sag_ : 0)) {
          edges.push_back({edge.shape.between(start, end, apart), edge.source, edge.role});
          kept.push_back(ring[i]);
        }
        start = end;
      }
      if (kept.size() == ring.size() || kept.empty()) return merge_collinear(edges, kept);
      ring = std::move(kept);
    }
  }

 private:
  // Where a notch has closed up, the lines on either side of it may form one line. Edges that were
  // neighbours in the raw loop stay separate, as the user drew them.
  std::vector<OffsetEdge> merge_collinear(std::span<const OffsetEdge> edges,
                                          const BoundaryRing& ring) const {
    const auto can_merge = [&](std::size_t before, std::size_t after) {
      const LineOrArc &one = edges[before].shape, &next = edges[after].shape;
      return ring[after].edge != (ring[before].edge + 1) % loop_.size() && one.is_straight() &&
             next.is_straight() && edges[before].role == edges[after].role &&
             distance_to_segment({one.from, next.to}, one.to) <= tolerance_;
    };
    std::vector<OffsetEdge> merged;
    merged.reserve(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (i == 0 || !can_merge(i - 1, i)) merged.push_back(edges[i]);
      merged.back().shape.to = edges[i].shape.to;
    }
    if (merged.size() > 1 && can_merge(edges.size() - 1, 0)) {
      merged.front().shape.from = merged.back().shape.from;
      merged.pop_back();
    }
    return merged;
  }

  // Returns the exact point at which the boundary passes from one run to the next.
  Point find_vertex(const BoundaryRun& run, const BoundaryRun& next) const {
    const LineOrArc& one = loop_[run.edge].shape;
    const LineOrArc& other = loop_[next.edge].shape;
    const bool is_next_edge = next.edge == (run.edge + 1) % loop_.size();
    if (is_next_edge && (run.enters_next_edge || distance(run.to, one.to) <= tolerance_))
      return one.to;
    const Point rough = midpoint(run.to, next.from);
    const bool are_straight = one.is_straight() && other.is_straight();
    // An intersection farther than this from the rough point is not the one that was meant.
    const double reach =
        distance(run.to, next.from) + (are_straight ? 1000 * tolerance_ : distance_);
    const auto exact = intersection_nearest(one, other, rough);
    if (exact && distance(*exact, rough) <= reach) return *exact;
    // They do not intersect nearby. A point on the arc is preferred, because an arc would have to
    // change its centre to reach a point that is off it.
    return (one.is_straight() ? other : one).foot_of(rough);
  }

  std::span<const OffsetEdge> loop_;
  double sag_;
  double tolerance_;
  double distance_;
};

// The offset of an open path is what remains of a ring without its auxiliary edges.
void add_open_parts(std::vector<OffsetEdge> ring, std::vector<OffsetPath>& paths) {
  const auto gap = std::ranges::find_if(ring, is_auxiliary);
  if (gap == ring.end()) return paths.push_back({std::move(ring)});
  std::ranges::rotate(ring, gap);
  for (auto first = ring.begin(); first != ring.end();) {
    const auto last = std::find_if(first, ring.end(), is_auxiliary);
    if (first != last) paths.push_back({.edges = {first, last}, .closed = false});
    first = std::find_if_not(last, ring.end(), is_auxiliary);
  }
}

bool can_enclose_area(std::span<const OffsetEdge> ring) {
  return ring.size() > 2 || std::ranges::any_of(ring, [](const OffsetEdge& edge) {
           return !edge.shape.is_straight();
         });
}

}  // namespace

std::optional<std::vector<OffsetPath>> offset_lines_and_arcs(std::span<const LineOrArc> path,
                                                             bool closed, double distance,
                                                             Join corner, double small_loop_area) {
  std::vector<OffsetPath> paths;
  // A closed path of one arc is a circle, which only changes its radius.
  if (closed && path.size() == 1 && !path.front().is_straight()) {
    LineOrArc circle = path.front().offset_left(distance);
    circle.to = circle.from;
    if (circle.radius > 1e-9 * std::abs(distance)) paths.push_back({{{circle}}});
    return paths;
  }

  // A loop about as small as the distance is taken for a mistake in the drawing, and disappears in
  // the offset. Together such loops may only be a small part of the whole area.
  const double area = signed_area(path);
  const double allowed_total = std::abs(area) / 20;
  const double allowed_loop =
      std::min(std::max(4 * distance * distance, small_loop_area), allowed_total);
  const double sag = std::abs(distance) / 16;
  if (closed && overlaps_itself_widely(path, sag, allowed_loop)) return std::nullopt;

  const std::vector<OffsetEdge> loop = build_raw_offset(path, closed, distance, corner);
  if (loop.empty()) return paths;
  // An open path's loop runs clockwise round it if the offset is to the left.
  const bool winds_positively = closed ? area > 0 : distance < 0;
  WindingBoundary boundary = find_winding_boundary(loop, winds_positively, distance);
  if (closed && !boundary.is_simple) {
    const SelfOverlap overlap = measure_self_overlap(path, sag);
    if (overlap.largest > allowed_loop || overlap.total > allowed_total) return std::nullopt;
  }

  const ExactEdgeRestorer restorer(loop, boundary, distance);
  for (BoundaryRing& ring : boundary.rings) {
    std::vector<OffsetEdge> edges = restorer.restore(std::move(ring));
    if (!can_enclose_area(edges)) continue;
    if (closed) {
      paths.push_back({std::move(edges)});
    } else {
      add_open_parts(std::move(edges), paths);
    }
  }
  std::ranges::stable_sort(paths, {},
                           [](const OffsetPath& one) { return one.edges.front().source; });
  return paths;
}

}  // namespace linepick
