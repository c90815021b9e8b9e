// Links the walls within each node of the tree, and then between its halves.
#include <linepick/model/progress_reporting.hpp>
#include <linepick/query/clearance/linked_walls.hpp>
#include <linepick/query/clearance/odd_loops.hpp>

namespace linepick {
namespace {

class LoopSearch {
 public:
  LoopSearch(const WallTree& walls, LinkedWalls& linked, double too_wide, const Progress& progress)
      : walls_(walls), linked_(linked), too_wide_(too_wide), progress_(progress) {}

  void link_within(std::size_t node) {
    if (is_leaf(node)) done_ = std::min(node - walls_.first_leaf(), walls_.size());
    if (is_leaf(node) || walls_.box(node).empty() || linked_.has_odd_loop()) return;
    link_within(2 * node);
    link_within(2 * node + 1);
    link_between(2 * node, 2 * node + 1);
    linked_.label(node);
  }

 private:
  bool is_leaf(std::size_t node) const { return node >= walls_.first_leaf(); }

  // `other` is no deeper in the tree, and is the one to be halved.
  void link_between(std::size_t node, std::size_t other) {
    if (++steps_ % 4096 == 0) report(progress_, done_, walls_.size());
    if (walls_.least_between(node, other, too_wide_) >= too_wide_ || linked_.has_odd_loop() ||
        linked_.tell_nothing(node, other))
      return;
    if (is_leaf(other)) {
      const auto link = linked_.link_between(static_cast<Wall>(node - walls_.first_leaf()),
                                             static_cast<Wall>(other - walls_.first_leaf()));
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
  LoopSearch(walls, linked, too_wide, progress).link_within(1);
  if (!linked.has_odd_loop()) return std::nullopt;
  const Link pinch = linked.pinch();
  return walls.gap(pinch.one, pinch.other);
}

}  // namespace linepick
