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

#include <bit>
#include <charconv>
#include <numeric>

#include <linepick/geometry/ink_in_view.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/hilbert_order.hpp>
#include <linepick/query/wall_groups.hpp>

namespace linepick {
namespace {

using detail::ConvexPiece;
using detail::WallGroups;
// Here each convex piece of ink is a wall.
using Wall = std::uint32_t;

struct Link {
  double width = infinity;
  Wall one = 0;
  Wall other = 0;
  bool odd = false;
};

double distance_between(const Box& one, const Box& other) {
  return length(Point{std::max({one.min.x - other.max.x, other.min.x - one.max.x, 0.0}),
                      std::max({one.min.y - other.max.y, other.min.y - one.max.y, 0.0})});
}

// Whether the point is in the convex hull of the boxes, or all but: that is, whether one box
// passes over it while turning into the other.
bool lies_between(Point point, const Box& one, const Box& other) {
  Interval during;
  const auto while_positive = [&](double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) during.to = -1;
    if (at_start < 0 && at_end >= 0)
      during.from = std::max(during.from, at_start / (at_start - at_end));
    if (at_start >= 0 && at_end < 0)
      during.to = std::min(during.to, at_start / (at_start - at_end));
  };
  for (const auto axis : {&Point::x, &Point::y}) {
    while_positive(point.*axis - one.min.*axis, point.*axis - other.min.*axis);
    while_positive(one.max.*axis - point.*axis, other.max.*axis - point.*axis);
  }
  return during.from <= during.to + 1e-9;
}

std::vector<ConvexPiece> in_spatial_order(const SegmentView& segments,
                                          std::span<const SegmentId> ids) {
  Box bounds;
  for (const SegmentId id : ids) bounds.include(segments[id].a);
  const detail::HilbertCurve curve(bounds);
  std::vector<detail::CurvePlace> places;
  places.reserve(ids.size());
  for (const SegmentId id : ids)
    places.push_back({curve.key(midpoint(segments[id].a, segments[id].b)), id});
  sort_along_curve(places, segments);

  std::vector<bool> is_done(segments.size());
  std::vector<ConvexPiece> sorted;
  sorted.reserve(ids.size());
  for (const auto& place : places) {
    auto profile = detail::profile_of(segments, place.id);
    for (const End end : detail::both_ends) {
      if (profile && profile->ends[end].is_shared() && is_done[profile->ends[end].onward.id])
        profile->ends[end].finish = detail::Finish::seam;
    }
    std::ranges::copy(detail::Ink(segments[place.id], profile), std::back_inserter(sorted));
    is_done[place.id] = true;
  }
  return sorted;
}

class PinchSearch {
 public:
  PinchSearch(std::vector<ConvexPiece> walls, Point from, Point to)
      : walls_(std::move(walls)), from_(from), to_(to), groups_(walls_.size()) {
    // Node n has children 2n and 2n + 1. The nodes from `first_wall_node_` on are the walls.
    first_wall_node_ = std::bit_ceil(walls_.size());
    nodes_.resize(2 * first_wall_node_);
    for (Wall wall = 0; wall < walls_.size(); ++wall) {
      nodes_[first_wall_node_ + wall] = {walls_[wall].bounds(), wall, true, true};
      middles_.push_back(walls_[wall].middle());
    }
    for (std::size_t node = first_wall_node_ - 1; node > 0; --node) {
      nodes_[node].box = nodes_[2 * node].box;
      nodes_[node].box.include(nodes_[2 * node + 1].box);
    }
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
    return gap_of(pinch->one, pinch->other);
  }

 private:
  struct Node {
    Box box;
    Wall sample = 0;
    bool one_group = false;
    // All its walls are one group, and no loop among them can be odd.
    bool even = false;
  };

  Point middle(Wall wall) const { return middles_[wall]; }

  // Half-open: a point exactly on the line counts as on one side, so a way through it crosses once.
  bool crosses(Point p, Point q) const {
    const auto side = [](Point a, Point b, Point point) { return cross(b - a, point - a) > 0; };
    return side(from_, to_, p) != side(from_, to_, q) && side(p, q, from_) != side(p, q, to_);
  }

  // In a convex area that holds neither point, every way between two walls is as odd as the
  // straight one.
  bool all_links_are_even(const Box& box, const Box& other_box, Wall one, Wall other) {
    if (lies_between(from_, box, other_box) || lies_between(to_, box, other_box)) return false;
    return (groups_.find(one).odd != groups_.find(other).odd) ==
           crosses(middle(one), middle(other));
  }

  void label_nodes() {
    for (std::size_t index = first_wall_node_ - 1; index > 0; --index) {
      const Node& left = nodes_[2 * index];
      const Node& right = nodes_[2 * index + 1];
      Node& node = nodes_[index];
      if (right.box.empty()) {
        node = left;
        continue;
      }
      node.sample = left.sample;
      node.one_group = left.one_group && right.one_group &&
                       groups_.find(left.sample).group == groups_.find(right.sample).group;
      node.even = node.one_group && left.even && right.even &&
                  all_links_are_even(left.box, right.box, left.sample, right.sample);
    }
  }

  // Walls that meet but for rounding have no gap.
  detail::Gap gap_of(Wall one, Wall other) const {
    detail::Gap gap = detail::gap_between(walls_[one], walls_[other]);
    const auto size_of = [this](Wall wall) {
      const Point size = nodes_[first_wall_node_ + wall].box.size();
      return std::max(size.x, size.y);
    };
    const double size = length(gap.from) + size_of(one) + size_of(other);
    if (gap.width < 16 * std::numeric_limits<double>::epsilon() * size) gap.width = 0;
    return gap;
  }

  struct Seeker {
    Wall wall;
    Box box;
    WallGroups::Place place;
    Link& best;  // of its whole group
  };

  void try_link(const Seeker& seeker, Wall other) {
    const detail::Gap gap = gap_of(seeker.wall, other);
    if (gap.width >= seeker.best.width) return;
    const bool odd = (crosses(middle(seeker.wall), gap.from) != crosses(gap.from, gap.to)) !=
                     crosses(gap.to, middle(other));
    const WallGroups::Place place = groups_.find(other);
    if (place.group != seeker.place.group || (place.odd != seeker.place.odd) != odd) {
      seeker.best = {gap.width, seeker.wall, other, odd};
    }
  }

  void seek(const Seeker& seeker, std::size_t index) {
    const Node& node = nodes_[index];
    if (node.one_group && groups_.find(node.sample).group == seeker.place.group) {
      if (groups_.has_odd_loop(seeker.place.group)) return;
      if (node.even && all_links_are_even(seeker.box, node.box, seeker.wall, node.sample)) return;
    }
    if (index >= first_wall_node_) return try_link(seeker, node.sample);

    const std::array away{distance_between(seeker.box, nodes_[2 * index].box),
                          distance_between(seeker.box, nodes_[2 * index + 1].box)};
    const std::size_t nearer = away[1] < away[0] ? 1 : 0;
    for (const std::size_t child : {nearer, 1 - nearer}) {
      if (away[child] < seeker.best.width) seek(seeker, 2 * index + child);
    }
  }

  // Returns whether any was found.
  bool add_a_round_of_links(double widest, const Progress& progress) {
    label_nodes();
    const double too_wide = std::nextafter(widest, infinity);
    std::vector<Link> best(walls_.size(), Link{too_wide});
    const auto seek_from = [&](Wall wall) {
      const WallGroups::Place place = groups_.find(wall);
      if (best[place.group].width > 0)
        seek({wall, nodes_[first_wall_node_ + wall].box, place, best[place.group]}, 1);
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

  std::vector<ConvexPiece> walls_;
  std::vector<Point> middles_;  // asked for far more often than the rest of a wall
  Point from_;
  Point to_;
  std::size_t first_wall_node_ = 0;
  std::vector<Node> nodes_;
  WallGroups groups_;
  std::vector<Link> links_;
  bool has_odd_loop_ = false;
};

// A doorway from 3.05 to 3.85 is 0.8 wide, whatever the doubles make of it. `size` is that of the
// numbers that the radius came from.
double without_rounding(double radius, double size) {
  std::array<char, 32> text{};
  const char* const end = std::to_chars(text.data(), text.data() + text.size(), radius,
                                        std::chars_format::scientific, 8)
                              .ptr;
  double plain = radius;
  std::from_chars(text.data(), end, plain);
  return std::abs(plain - radius) <= 2 * std::numeric_limits<double>::epsilon() * size ? plain
                                                                                       : radius;
}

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

  const auto pinch = PinchSearch(in_spatial_order(segments, ids), from, to).run(2 * room, progress);
  if (!pinch) return {room};
  if (pinch->width == 0) return {0};
  return {without_rounding(pinch->width / 2, length(pinch->from) + length(pinch->to)),
          std::array{pinch->from, pinch->to}};
}

}  // namespace linepick
