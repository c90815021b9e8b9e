// Links the walls within each node of the tree, and then between its halves.

#include <linepick/query/clearance/odd_cycles.hpp>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/clearance/wall_graph.hpp>

namespace linepick {
namespace {

class LoopSearch {
 public:
  LoopSearch(const WallTree& walls, LinkedWalls& linked, double too_wide, const Progress& progress)
      : walls_(walls), linked_(linked), too_wide_(too_wide), progress_(progress) {}

  void link_within(std::size_t node) {
    if (walls_.is_leaf(node)) done_ = std::min(node - walls_.first_leaf(), walls_.size());
    if (walls_.is_leaf(node) || walls_.box(node).empty() || linked_.has_odd_loop()) return;
    link_within(2 * node);
    link_within(2 * node + 1);
    link_between(2 * node, 2 * node + 1);
    linked_.label(node);
  }

 private:
  // `other` is no deeper in the tree, and is the one to be halved.
  void link_between(std::size_t node, std::size_t other) {
    if (++steps_ % 4096 == 0) report(progress_, done_, walls_.size());
    if (walls_.least_between(node, other, too_wide_) >= too_wide_ || linked_.has_odd_loop() ||
        linked_.tell_nothing(node, other))
      return;
    if (walls_.is_leaf(other)) {
      const auto link = linked_.link_between(walls_.wall_at(node), walls_.wall_at(other));
      if (link && link->width < too_wide_) linked_.add(*link);
    } else if (!linked_.narrow_ones_tell_nothing(node, other, too_wide_)) {
      link_between(2 * other, node);
      link_between(2 * other + 1, node);
      linked_.label(other);
    }
  }

  const WallTree& walls_;
  LinkedWalls& linked_;
  double too_wide_;
  const Progress& progress_;
  std::size_t done_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

std::optional<Gap> any_odd_loop(const WallTree& walls, Point from, Point to, double too_wide,
                                const Progress& progress) {
  LinkedWalls linked(walls, from, to);
  LoopSearch(walls, linked, too_wide, progress).link_within(BoxTree::root);
  if (!linked.has_odd_loop()) return std::nullopt;
  const Link pinch = linked.pinch();
  return walls.gap(pinch.one, pinch.other);
}

// Only the links of a minimum spanning forest can matter. They are found as Boruvka did, in rounds
// in which each group of walls seeks its narrowest link that tells something new.

namespace {

class ForestSearch {
 public:
  ForestSearch(const WallTree& walls, LinkedWalls& linked)
      : walls_(walls), linked_(linked), none_below_(walls.size()) {}

  // Returns whether any was found.
  bool add_a_round_of_links(double too_wide, const Progress& progress) {
    for (std::size_t node = walls_.first_leaf() - 1; node > 0; --node) linked_.label(node);
    best_.assign(walls_.size(), Link{too_wide});
    // A few go ahead, so that the rest have a narrow link to beat.
    for (Wall wall = 0; wall < walls_.size(); wall += 256) seek_from(wall);
    for (Wall wall = 0; wall < walls_.size(); ++wall) {
      if (wall % 64 == 0) report(progress, wall, walls_.size());
      seek_from(wall);
    }
    std::erase_if(best_, [&](const Link& link) { return link.width == too_wide; });
    for (const Link& link : best_) linked_.add(link);
    return !best_.empty();
  }

 private:
  struct Seeker {
    Wall wall;
    std::size_t leaf;
    Link& best;                      // of its whole group
    double least_passed = infinity;  // of the links that may tell something
  };

  // From its own leaf outwards, since the walls that are most like it are likely the nearest.
  void seek_from(Wall wall) {
    Seeker seeker{wall, walls_.leaf_of(wall), best_[linked_.group_of(wall)]};
    if (none_below_[wall] >= seeker.best.width) return;
    for (std::size_t node = seeker.leaf; node != BoxTree::root; node /= 2)
      seek(seeker, node ^ 1, least_to(seeker, node ^ 1));
    none_below_[wall] = seeker.least_passed;
  }

  double least_to(const Seeker& seeker, std::size_t node) const {
    return walls_.least_between(seeker.leaf, node, seeker.best.width);
  }

  // No wall of the node is nearer than `away`.
  void seek(Seeker& seeker, std::size_t node, double away) {
    if (away < seeker.least_passed && !linked_.tell_nothing(seeker.leaf, node))
      seek_inside(seeker, node, away);
  }

  void seek_inside(Seeker& seeker, std::size_t node, double away) {
    if (away >= seeker.best.width) {
      seeker.least_passed = away;
    } else if (walls_.is_leaf(node)) {
      const auto link = linked_.link_between(seeker.wall, walls_.wall_at(node));
      if (link) seeker.least_passed = std::min(seeker.least_passed, link->width);
      if (link && link->width < seeker.best.width) seeker.best = *link;
    } else if (linked_.narrow_ones_tell_nothing(seeker.leaf, node, seeker.best.width)) {
      seeker.least_passed = seeker.best.width;
    } else {
      const std::array aways{least_to(seeker, 2 * node), least_to(seeker, 2 * node + 1)};
      const std::size_t nearer = aways[1] < aways[0] ? 1 : 0;
      for (const std::size_t child : {nearer, 1 - nearer})
        seek(seeker, 2 * node + child, aways[child]);
    }
  }

  const WallTree& walls_;
  LinkedWalls& linked_;
  // By wall: it has no narrower link that tells something new. Later rounds only know more.
  std::vector<double> none_below_;
  std::vector<Link> best_;  // by group, in the round in hand
};

}  // namespace

std::optional<Gap> tightest_odd_loop(const WallTree& walls, Point from, Point to, double too_wide,
                                     const Progress& progress) {
  LinkedWalls linked(walls, from, to);
  ForestSearch search(walls, linked);
  std::optional<Link> pinch;
  for (double share = 1;
       search.add_a_round_of_links(too_wide, stage(progress, 1 - share, 1 - share / 2));
       share /= 2) {
    if (!linked.has_odd_loop()) continue;
    pinch = linked.pinch();
    too_wide = pinch->width;
  }
  if (!pinch) return std::nullopt;
  return walls.gap(pinch->one, pinch->other);
}

}  // namespace linepick
