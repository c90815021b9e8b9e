#include <linepick/query/clearance/wall_graph.hpp>

namespace linepick {

WallGraph::WallGraph(const WallTree& walls, Point from, Point to)
    : walls_(walls),
      from_(from),
      to_(to),
      components_(walls.size()),
      summaries_(2 * walls.first_leaf()) {
  for (Wall wall = 0; wall < walls.size(); ++wall)
    summaries_[walls.leaf_of(wall)] = {
        .representative = wall, .is_connected = true, .is_consistent = true};
}

std::optional<WallEdge> WallGraph::find_edge(Wall one, Wall other) {
  const Gap gap = walls_.gap(one, other);
  const bool odd = crosses_odd_times(from_, to_, walls_.bridge(one, gap.from, gap.to, other));
  if (component_of(one) == component_of(other) && is_odd_between(one, other) == odd)
    return std::nullopt;
  return WallEdge{gap.width, one, other, odd};
}

// Edges of different widths may connect the same components, so all are kept for `pinch` to sort.
void WallGraph::add(const WallEdge& edge) {
  edges_.push_back(edge);
  components_.add_edge(edge.one, edge.other, edge.odd);
  has_odd_cycle_ |= components_.has_odd_cycle(component_of(edge.one));
}

WallEdge WallGraph::find_closing_edge() {
  std::ranges::stable_sort(edges_, {}, &WallEdge::width);
  ParityUnionFind components(walls_.size());
  return *std::ranges::find_if(edges_, [&](const WallEdge& edge) {
    components.add_edge(edge.one, edge.other, edge.odd);
    return components.has_odd_cycle(components.find(edge.one).component);
  });
}

void WallGraph::update_summary(std::size_t node) {
  NodeSummary& own = summaries_[node];
  if (own.is_consistent) return;
  // A node's children are 2n and 2n + 1. The leaves are padded to a power of two, so the second
  // child may be empty.
  if (walls_.box(2 * node + 1).empty()) {
    own = summaries_[2 * node];
  } else if (are_connected(2 * node, 2 * node + 1)) {
    own = {.representative = summaries_[2 * node].representative,
           .is_connected = true,
           .is_consistent = parities_agree(2 * node, 2 * node + 1)};
  }
}

// If the nodes' convex hull holds neither `from_` nor `to_`, one straight line between the nodes
// has the same parity as any edge would have. So it is enough to compare that line with the
// existing route.
bool WallGraph::parities_agree(std::size_t node, std::size_t other) {
  if (!summaries_[node].is_consistent || !summaries_[other].is_consistent ||
      walls_.hull_may_contain(from_, node, other) || walls_.hull_may_contain(to_, node, other))
    return false;
  const Wall one = summaries_[node].representative;
  const Wall another = summaries_[other].representative;
  return is_odd_between(one, another) == crosses(walls_.middle(one), walls_.middle(another));
}

// The aim is to show that every edge between the nodes that is no wider than `max_width` has the
// parity of the existing route. Take the bounding capsule of `other`, and that of `node` grown by
// twice `max_width`, which holds all such gaps with room to spare. The two are convex and overlap,
// so their union has no holes. If it holds neither `from_` nor `to_`, any one route inside it
// stands for all those edges. The route that is tried goes by `gap.to`, which lies in both areas.
// Unlike `parities_agree`, this works for long walls that fan out from one vertex, even when
// `from_` or `to_` lies between them.
bool WallGraph::narrow_edges_are_redundant(std::size_t node, std::size_t other, double max_width) {
  if (!summaries_[other].is_consistent || !summaries_[node].is_consistent ||
      !are_connected(node, other))
    return false;
  const BoundingCapsule& own = walls_.capsule_of(node);
  const BoundingCapsule& theirs = walls_.capsule_of(other);
  for (const Point point : {from_, to_}) {
    if (own.distance_to(point) <= 2 * max_width || theirs.distance_to(point) <= 0) return false;
  }
  const Gap gap = gap_between(own.piece(), theirs.piece());
  const Wall one = summaries_[node].representative;
  const Wall another = summaries_[other].representative;
  return gap.width > max_width ||
         is_odd_between(one, another) ==
             (crosses(walls_.middle(one), gap.to) != crosses(gap.to, walls_.middle(another)));
}

}  // namespace linepick
