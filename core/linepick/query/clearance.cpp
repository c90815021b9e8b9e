// A token of radius r is shut in exactly when some loop of walls, with no gap as wide as 2r, goes
// round one of the two points and not the other; such a loop crosses the straight line between them
// an odd number of times. So the pinch is the link that first closes an odd loop, when links are
// taken from the narrowest up.
//
// Only the links of a minimum spanning forest can matter. They are found as Boruvka did, in rounds
// in which each group of walls seeks its narrowest link that tells something new. The search goes
// through a tree whose nodes know when all their walls are one group, and so passes over the inside
// of a dense cluster at once.
#include <linepick/query/clearance.hpp>

#include <numeric>

#include <linepick/geometry/ink_in_view.hpp>
#include <linepick/query/wall_groups.hpp>
#include <linepick/query/wall_tree.hpp>

namespace linepick {
namespace {

using detail::Wall;
using detail::WallGroups;
using detail::WallTree;

struct Link {
  double width = infinity;
  Wall one = 0;
  Wall other = 0;
  bool odd = false;
};

class PinchSearch {
 public:
  PinchSearch(const WallTree& walls, Point from, Point to)
      : walls_(walls),
        from_(from),
        to_(to),
        groups_(walls.size()),
        nodes_(2 * walls.first_leaf()),
        none_below_(walls.size()) {
    for (Wall wall = 0; wall < walls.size(); ++wall)
      nodes_[walls.first_leaf() + wall] = {wall, true, true};
  }

  // The pinch, if it is no wider than `widest`.
  std::optional<detail::Gap> run(double widest, const Progress& progress) {
    std::optional<Link> pinch;
    for (double share = 1;
         add_a_round_of_links(widest, detail::stage(progress, 1 - share, 1 - share / 2));
         share /= 2) {
      if (!has_odd_loop_) continue;
      pinch = first_to_close_an_odd_loop();
      widest = pinch->width;
      if (widest == 0) break;
    }
    if (!pinch) return std::nullopt;
    return walls_.gap(pinch->one, pinch->other);
  }

 private:
  struct Node {
    Wall sample = 0;
    bool one_group = false;
    // All its walls are one group, and no loop among them can be odd.
    bool even = false;
  };

  Point middle(Wall wall) const { return walls_.middle(wall); }
  bool crosses(Point p, Point q) const { return detail::crosses_once(from_, to_, p, q); }

  // In a convex area that holds neither point, every way between two walls is as odd as the
  // straight one.
  bool all_links_are_even(std::size_t index, std::size_t other_index) {
    if (walls_.may_lie_between(from_, index, other_index) ||
        walls_.may_lie_between(to_, index, other_index))
      return false;
    const Wall one = nodes_[index].sample;
    const Wall other = nodes_[other_index].sample;
    return (groups_.find(one).odd != groups_.find(other).odd) ==
           crosses(middle(one), middle(other));
  }

  void label_nodes() {
    for (std::size_t index = walls_.first_leaf() - 1; index > 0; --index) {
      const Node& left = nodes_[2 * index];
      const Node& right = nodes_[2 * index + 1];
      Node& node = nodes_[index];
      if (node.even) continue;
      if (walls_.box(2 * index + 1).empty()) {
        node = left;
        continue;
      }
      node.sample = left.sample;
      node.one_group = left.one_group && right.one_group &&
                       groups_.find(left.sample).group == groups_.find(right.sample).group;
      node.even =
          node.one_group && left.even && right.even && all_links_are_even(2 * index, 2 * index + 1);
    }
  }

  struct Seeker {
    Wall wall;
    std::size_t leaf;
    WallGroups::Place place;
    Link& best;  // of its whole group
    double least_passed = infinity;
  };

  // Two convex areas that overlap go round nothing either. One is the node's sleeve, and the other
  // holds every link of the seeker's that is narrow enough to matter. So rays that meet tell
  // nothing new, though a point lies between them.
  bool narrow_links_are_even(const Seeker& seeker, std::size_t index) {
    const detail::Sleeve& own = walls_.sleeve(seeker.leaf);
    const detail::Sleeve& theirs = walls_.sleeve(index);
    for (const Point point : {from_, to_}) {
      if (own.distance_to(point) <= 2 * seeker.best.width || theirs.distance_to(point) <= 0)
        return false;
    }
    const detail::Gap gap = gap_between(own.piece(), theirs.piece());
    const Wall sample = nodes_[index].sample;
    return gap.width >= seeker.best.width ||
           (seeker.place.odd != groups_.find(sample).odd) ==
               (crosses(middle(seeker.wall), gap.to) != crosses(gap.to, middle(sample)));
  }

  bool tells_nothing(const Seeker& seeker, std::size_t index) {
    const Node& node = nodes_[index];
    if (!node.one_group || groups_.find(node.sample).group != seeker.place.group) return false;
    return groups_.has_odd_loop(seeker.place.group) ||
           (node.even && all_links_are_even(seeker.leaf, index));
  }

  void try_link(Seeker& seeker, Wall other) {
    const detail::Gap gap = walls_.gap(seeker.wall, other);
    const bool odd = (crosses(middle(seeker.wall), gap.from) != crosses(gap.from, gap.to)) !=
                     crosses(gap.to, middle(other));
    const WallGroups::Place place = groups_.find(other);
    if (place.group == seeker.place.group && (place.odd != seeker.place.odd) == odd) return;
    seeker.least_passed = std::min(seeker.least_passed, gap.width);
    if (gap.width < seeker.best.width) seeker.best = {gap.width, seeker.wall, other, odd};
  }

  double least_to(const Seeker& seeker, std::size_t index) const {
    return walls_.least_between(seeker.leaf, index, seeker.best.width);
  }

  // No wall of the node is nearer than `away`.
  void seek(Seeker& seeker, std::size_t index, double away) {
    if (away < seeker.least_passed && !tells_nothing(seeker, index))
      seek_inside(seeker, index, away);
  }

  void seek_inside(Seeker& seeker, std::size_t index, double away) {
    if (away >= seeker.best.width) {
      seeker.least_passed = std::min(seeker.least_passed, away);
      return;
    }
    if (index >= walls_.first_leaf()) return try_link(seeker, nodes_[index].sample);
    if (nodes_[index].even && groups_.find(nodes_[index].sample).group == seeker.place.group &&
        narrow_links_are_even(seeker, index)) {
      seeker.least_passed = std::min(seeker.least_passed, seeker.best.width);
      return;
    }
    const std::array aways{least_to(seeker, 2 * index), least_to(seeker, 2 * index + 1)};
    const std::size_t nearer = aways[1] < aways[0] ? 1 : 0;
    for (const std::size_t child : {nearer, 1 - nearer})
      seek(seeker, 2 * index + child, aways[child]);
  }

  // Returns whether any was found.
  bool add_a_round_of_links(double widest, const Progress& progress) {
    label_nodes();
    const double too_wide = std::nextafter(widest, infinity);
    std::vector<Link>& best = best_;
    best.assign(walls_.size(), Link{too_wide});
    // From its own leaf outwards, since the walls that are most like it are likely the nearest.
    const auto seek_from = [&](Wall wall) {
      if (none_below_[wall] > widest) return;
      const WallGroups::Place place = groups_.find(wall);
      Seeker seeker{wall, walls_.first_leaf() + wall, place, best[place.group]};
      if (none_below_[wall] >= seeker.best.width) return;
      for (std::size_t index = seeker.leaf; index > 1; index /= 2)
        seek(seeker, index ^ 1, least_to(seeker, index ^ 1));
      none_below_[wall] = seeker.least_passed;
    };
    // A few go ahead, so that the rest have a narrow link to beat.
    for (Wall wall = 0; wall < walls_.size(); wall += 256) seek_from(wall);
    for (Wall wall = 0; wall < walls_.size(); ++wall) {
      if (wall % 64 == 0) detail::report(progress, wall, walls_.size());
      seek_from(wall);
    }

    const std::size_t count_before = links_.size();
    for (const Link& link : best) {
      if (link.width == too_wide) continue;
      // Two groups may choose links of different widths that tell the same, so every one is kept.
      links_.push_back(link);
      groups_.link(link.one, link.other, link.odd);
      has_odd_loop_ |= groups_.has_odd_loop(groups_.find(link.one).group);
    }
    return links_.size() > count_before;
  }

  Link first_to_close_an_odd_loop() {
    std::ranges::stable_sort(links_, {}, &Link::width);
    WallGroups groups(walls_.size());
    return *std::ranges::find_if(links_, [&](const Link& link) {
      groups.link(link.one, link.other, link.odd);
      return groups.has_odd_loop(groups.find(link.one).group);
    });
  }

  const WallTree& walls_;
  Point from_;
  Point to_;
  WallGroups groups_;
  std::vector<Node> nodes_;
  // By wall: it has no narrower link that tells something new. Later rounds only know more.
  std::vector<double> none_below_;
  std::vector<Link> best_;  // by group, in the round in hand
  std::vector<Link> links_;
  bool has_odd_loop_ = false;
};

}  // namespace

Clearance clearance(SegmentView walls, Point from, Point to) {
  std::vector<SegmentId> ids(walls.size());
  std::iota(ids.begin(), ids.end(), 0);
  return clearance(walls, ids, from, to);
}

Clearance clearance(SegmentView segments, std::span<const SegmentId> ids, Point from, Point to,
                    const Progress& progress) {
  double room = infinity;
  for (const SegmentId id : ids) {
    for (const Point point : {from, to})
      room = std::min(room, detail::distance_to_ink_of(segments, id, point, 0, room));
  }
  if (room == 0 || ids.empty() || from == to) return {room};

  const WallTree walls(segments, ids);
  const auto pinch = PinchSearch(walls, from, to).run(2 * room, progress);
  if (!pinch) return {room};
  if (pinch->width == 0) return {0};
  return {detail::radius_through(*pinch), std::array{pinch->from, pinch->to}};
}

}  // namespace linepick
