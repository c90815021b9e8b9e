#include <linepick/query/clearance/odd_cycles.hpp>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/clearance/wall_graph.hpp>

namespace linepick {
namespace {

// A dual-tree traversal. It adds the edges within each child of a node and then those between the
// two, and stops at the first odd cycle.
class AnyCycleSearch {
 public:
  AnyCycleSearch(const WallTree& walls, WallGraph& graph, double too_wide, const Progress& progress)
      : walls_(walls), graph_(graph), too_wide_(too_wide), progress_(progress) {}

  void add_edges_within(std::size_t node) {
    if (walls_.is_leaf(node)) done_ = std::min(node - walls_.first_leaf(), walls_.size());
    if (walls_.is_leaf(node) || walls_.box(node).empty() || graph_.has_odd_cycle()) return;
    add_edges_within(2 * node);
    add_edges_within(2 * node + 1);
    add_edges_between(2 * node, 2 * node + 1);
    graph_.update_summary(node);
  }

 private:
  // `other` is no deeper in the tree than `node`, so it is the one to split. The two swap places at
  // each level, which keeps that true.
  void add_edges_between(std::size_t node, std::size_t other) {
    if (++steps_ % 4096 == 0) report(progress_, done_, walls_.size());
    if (walls_.min_distance(node, other, too_wide_) >= too_wide_ || graph_.has_odd_cycle() ||
        graph_.edges_are_redundant(node, other))
      return;
    if (walls_.is_leaf(other)) {
      const auto edge = graph_.find_edge(walls_.wall_at(node), walls_.wall_at(other));
      if (edge && edge->width < too_wide_) graph_.add(*edge);
    } else if (!graph_.narrow_edges_are_redundant(node, other, too_wide_)) {
      add_edges_between(2 * other, node);
      add_edges_between(2 * other + 1, node);
      graph_.update_summary(other);
    }
  }

  const WallTree& walls_;
  WallGraph& graph_;
  double too_wide_;
  const Progress& progress_;
  std::size_t done_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

std::optional<Gap> find_any_odd_cycle(const WallTree& walls, Point from, Point to, double too_wide,
                                      const Progress& progress) {
  WallGraph graph(walls, from, to);
  AnyCycleSearch(walls, graph, too_wide, progress).add_edges_within(BoxTree::root);
  if (!graph.has_odd_cycle()) return std::nullopt;
  const WallEdge pinch = graph.find_closing_edge();
  return walls.gap(pinch.one, pinch.other);
}

namespace {

// Only the edges of a minimum spanning forest, and the narrowest that close odd cycles, can matter.
// Boruvka's algorithm finds them in rounds, in each of which every component adds its narrowest
// edge that is not redundant.
class BoruvkaSearch {
 public:
  BoruvkaSearch(const WallTree& walls, WallGraph& graph)
      : walls_(walls), graph_(graph), lower_bounds_(walls.size()) {}

  // Returns whether any edge was added.
  bool run_round(double too_wide, const Progress& progress) {
    for (std::size_t node = walls_.first_leaf() - 1; node > 0; --node) graph_.update_summary(node);
    best_.assign(walls_.size(), WallEdge{too_wide});
    // A sample of the walls goes first, so that the rest have a narrow edge to beat.
    for (Wall wall = 0; wall < walls_.size(); wall += 256) search_from(wall);
    for (Wall wall = 0; wall < walls_.size(); ++wall) {
      if (wall % 64 == 0) report(progress, wall, walls_.size());
      search_from(wall);
    }
    std::erase_if(best_, [&](const WallEdge& edge) { return edge.width == too_wide; });
    for (const WallEdge& edge : best_) graph_.add(edge);
    return !best_.empty();
  }

 private:
  struct EdgeQuery {
    Wall wall;
    std::size_t leaf;
    WallEdge& best;                 // the narrowest so far from the wall's whole component
    double lower_bound = infinity;  // on the wall's edges that are not redundant
  };

  // Searches from the wall's own leaf upwards, since its neighbours in the tree are likely to be
  // the nearest.
  void search_from(Wall wall) {
    EdgeQuery query{wall, walls_.leaf_of(wall), best_[graph_.component_of(wall)]};
    if (lower_bounds_[wall] >= query.best.width) return;
    for (std::size_t node = query.leaf; node != BoxTree::root; node /= 2) {
      const std::size_t sibling = node ^ 1;
      search_subtree(query, sibling, min_distance_to(query, sibling));
    }
    lower_bounds_[wall] = query.lower_bound;
  }

  double min_distance_to(const EdgeQuery& query, std::size_t node) const {
    return walls_.min_distance(query.leaf, node, query.best.width);
  }

  // No wall of the node is nearer than `min_width`.
  void search_subtree(EdgeQuery& query, std::size_t node, double min_width) {
    if (min_width < query.lower_bound && !graph_.edges_are_redundant(query.leaf, node))
      descend(query, node, min_width);
  }

  void descend(EdgeQuery& query, std::size_t node, double min_width) {
    if (min_width >= query.best.width) {
      query.lower_bound = min_width;
    } else if (walls_.is_leaf(node)) {
      const auto edge = graph_.find_edge(query.wall, walls_.wall_at(node));
      if (edge) query.lower_bound = std::min(query.lower_bound, edge->width);
      if (edge && edge->width < query.best.width) query.best = *edge;
    } else if (graph_.narrow_edges_are_redundant(query.leaf, node, query.best.width)) {
      query.lower_bound = query.best.width;
    } else {
      const std::array min_widths{min_distance_to(query, 2 * node),
                                  min_distance_to(query, 2 * node + 1)};
      const std::size_t nearer = min_widths[1] < min_widths[0] ? 1 : 0;
      for (const std::size_t child : {nearer, 1 - nearer})
        search_subtree(query, 2 * node + child, min_widths[child]);
    }
  }

  const WallTree& walls_;
  WallGraph& graph_;
  // By wall: every narrower edge from it is redundant. Redundant edges stay so, so the bound holds
  // in later rounds too.
  std::vector<double> lower_bounds_;
  std::vector<WallEdge> best_;  // by component, in the current round
};

}  // namespace

std::optional<Gap> find_tightest_odd_cycle(const WallTree& walls, Point from, Point to,
                                           double too_wide, const Progress& progress) {
  WallGraph graph(walls, from, to);
  BoruvkaSearch search(walls, graph);
  std::optional<WallEdge> pinch;
  // The number of rounds is not known, so each is given half of the progress that remains.
  for (double share = 1; search.run_round(too_wide, stage(progress, 1 - share, 1 - share / 2));
       share /= 2) {
    if (!graph.has_odd_cycle()) continue;
    pinch = graph.find_closing_edge();
    too_wide = pinch->width;  // later rounds look only for a tighter cycle
  }
  if (!pinch) return std::nullopt;
  return walls.gap(pinch->one, pinch->other);
}

}  // namespace linepick
