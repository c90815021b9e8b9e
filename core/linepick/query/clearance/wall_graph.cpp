#include <linepick/query/clearance/wall_graph.hpp>

namespace linepick {

LinkedWalls::LinkedWalls(const WallTree& walls, Point from, Point to)
    : walls_(walls), from_(from), to_(to), groups_(walls.size()), nodes_(2 * walls.first_leaf()) {
  for (Wall wall = 0; wall < walls.size(); ++wall) nodes_[walls.leaf_of(wall)] = {wall, true, true};
}

std::optional<Link> LinkedWalls::link_between(Wall one, Wall other) {
  const Gap gap = walls_.gap(one, other);
  const bool odd = crosses_odd_times(from_, to_, walls_.bridge(one, gap.from, gap.to, other));
  if (group_of(one) == group_of(other) && is_odd_between(one, other) == odd) return std::nullopt;
  return Link{gap.width, one, other, odd};
}

// Two links of different widths may tell the same, so every one is kept.
void LinkedWalls::add(const Link& link) {
  links_.push_back(link);
  groups_.link(link.one, link.other, link.odd);
  has_odd_loop_ |= groups_.has_odd_loop(group_of(link.one));
}

Link LinkedWalls::pinch() {
  std::ranges::stable_sort(links_, {}, &Link::width);
  WallGroups groups(walls_.size());
  return *std::ranges::find_if(links_, [&](const Link& link) {
    groups.link(link.one, link.other, link.odd);
    return groups.has_odd_loop(groups.find(link.one).group);
  });
}

void LinkedWalls::label(std::size_t node) {
  Node& own = nodes_[node];
  if (own.even) return;
  if (walls_.box(2 * node + 1).empty()) {
    own = nodes_[2 * node];
  } else if (are_one_group(2 * node, 2 * node + 1)) {
    own = {nodes_[2 * node].sample, true, all_links_are_even(2 * node, 2 * node + 1)};
  }
}

// In a convex area that holds neither point, every way between two walls is as odd as the straight
// one.
bool LinkedWalls::all_links_are_even(std::size_t node, std::size_t other) {
  if (!nodes_[node].even || !nodes_[other].even || walls_.may_lie_between(from_, node, other) ||
      walls_.may_lie_between(to_, node, other))
    return false;
  const Wall one = nodes_[node].sample;
  const Wall another = nodes_[other].sample;
  return is_odd_between(one, another) == crosses(walls_.middle(one), walls_.middle(another));
}

// Two such areas that overlap go round nothing either. One is the other's sleeve, and one holds the
// node with all its narrow links. So rays that meet tell nothing, though a point lies between them.
bool LinkedWalls::narrow_ones_tell_nothing(std::size_t node, std::size_t other, double widest) {
  if (!nodes_[other].even || !nodes_[node].even || !are_one_group(node, other)) return false;
  const OrientedBox& own = walls_.oriented_box(node);
  const OrientedBox& theirs = walls_.oriented_box(other);
  for (const Point point : {from_, to_}) {
    if (own.distance_to(point) <= 2 * widest || theirs.distance_to(point) <= 0) return false;
  }
  const Gap gap = gap_between(own.piece(), theirs.piece());
  const Wall one = nodes_[node].sample;
  const Wall another = nodes_[other].sample;
  return gap.width > widest ||
         is_odd_between(one, another) ==
             (crosses(walls_.middle(one), gap.to) != crosses(gap.to, walls_.middle(another)));
}

}  // namespace linepick
