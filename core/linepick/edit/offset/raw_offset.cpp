// Builds the raw offset loop, which is step 1 of path_offset.hpp, in O(n).
//
// The loop is the sum of the path, the band that each edge sweeps as it moves sideways, and a wedge
// at each outer corner, all wound the same way. For that sum to hold, the loop must go back to the
// path's own vertex at an inner corner. See Chen and McMains, "Polygon Offsetting by Computing
// Winding Numbers", 2005.
#include <algorithm>
#include <ranges>

#include <linepick/edit/offset/path_offset.hpp>
#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

// A turn of fewer radians than this counts as smooth. The rounding of a file's numbers bends a
// smooth joint by less than this, and edges to fill such a corner would be uselessly short.
constexpr double least_corner = 1e-3;
// A mitre is cut off square at this many times the offset distance from its corner.
constexpr double longest_mitre = 4;

class RawOffsetBuilder {
 public:
  RawOffsetBuilder(std::span<const LineOrArc> path, double distance, Join corner)
      : path_(path), distance_(distance), corner_(corner) {}

  std::vector<OffsetEdge> build(bool closed) && {
    const auto count = static_cast<std::uint32_t>(path_.size());
    loop_.reserve(count);
    Point start = closed ? join_edges(count - 1, 0).next_start : moved(0).from;
    for (std::uint32_t index = 0; index < count; ++index) {
      const bool is_open_end = !closed && index + 1 == count;
      const CornerJoin next =
          is_open_end ? CornerJoin{moved(index).to} : join_edges(index, (index + 1) % count);
      add_parallel(index, start, next.end);
      for (const LineOrArc& shape : std::span(next.edges).first(next.edge_count))
        add(shape, index, next.role);
      start = next.next_start;
    }
    return std::move(loop_);
  }

 private:
  // How the offset of one edge connects to that of the next: where the first ends, where the second
  // starts, and the edges that go between.
  struct CornerJoin {
    Point end;
    Point next_start = end;
    OffsetEdge::Role role = OffsetEdge::Role::corner;
    std::array<LineOrArc, 3> edges{};
    std::size_t edge_count = 0;

    void add(const LineOrArc& shape) { edges[edge_count++] = shape; }
  };

  struct OffsetCorner {
    Point place;
    LineOrArc before;  // the two edges, already offset
    LineOrArc after;
    Point arriving;  // their unit tangents at the corner
    Point leaving;
  };

  LineOrArc moved(std::uint32_t index) const { return path_[index].offset_left(distance_); }
  // Whether it is an arc that has been offset as far as its centre, or past it.
  bool has_collapsed(const LineOrArc& shape) const {
    return !shape.is_straight() && shape.radius <= 1e-9 * std::abs(distance_);
  }

  void add(const LineOrArc& shape, std::uint32_t source, OffsetEdge::Role role) {
    if (shape.length() > 0) loop_.push_back({shape, source, role});
  }

  void add_parallel(std::uint32_t index, Point start, Point end) {
    const LineOrArc shape = moved(index);
    if (has_collapsed(shape)) {
      add({start, shape.centre}, index, OffsetEdge::Role::auxiliary);
      return add({shape.centre, end}, index, OffsetEdge::Role::auxiliary);
    }
    add(shape.between(start, end, shape.along(end, shape.length()) - shape.along(start)), index,
        OffsetEdge::Role::parallel);
  }

  CornerJoin join_edges(std::uint32_t from, std::uint32_t to) const {
    const LineOrArc &one = path_[from], &next = path_[to];
    const OffsetCorner corner{one.to, moved(from), moved(to), one.heading_at(one.to),
                              next.heading_at(next.from)};
    const double sine = cross(corner.arriving, corner.leaving);
    const bool is_collinear = std::abs(sine) < least_corner;
    if (is_collinear && dot(corner.arriving, corner.leaving) > 0) {
      if (one.is_straight() && next.is_straight()) return {mitre_tip_of(corner)};
      return {one.is_straight() ? corner.after.from : corner.before.to};
    }
    // It is an outer corner if the path doubles back, or turns away from the side of the offset.
    if (is_collinear || sine * distance_ < 0) return join_outer_corner(corner);
    if (const auto met = trim_inner_corner(corner, one, next)) return {*met};
    CornerJoin inner{corner.before.to, corner.after.from, OffsetEdge::Role::auxiliary};
    inner.add({inner.end, corner.place});
    inner.add({corner.place, inner.next_start});
    return inner;
  }

  // Returns where the tangents of the two offset edges meet.
  Point mitre_tip_of(const OffsetCorner& corner) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    Point tip =
        place + perpendicular(arriving + leaving) * (distance_ / (1 + dot(arriving, leaving)));
    for (const LineOrArc& side : {before, after}) {
      if (side.is_straight()) tip = snap_to_axis_aligned(tip, {side.from, side.to});
    }
    return tip;
  }

  // Returns the point at which the two edges of an inner corner can simply be trimmed. That leaves
  // out a small loop, which is safe if both edges' bands cover it, and if the trim takes less than
  // half of either edge. Most corners are like this, so that most raw loops do not cross
  // themselves.
  std::optional<Point> trim_inner_corner(const OffsetCorner& corner, const LineOrArc& one,
                                         const LineOrArc& next) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    if (has_collapsed(before) || has_collapsed(after)) return std::nullopt;
    const double room =
        std::min({one.length(), next.length(), before.length(), after.length()}) / 2;
    const double overlap =
        std::abs(distance_ * (dot(arriving, leaving) > 0 ? cross(arriving, leaving) : 1));
    const auto met = overlap < room ? intersection_nearest(before, after, before.to) : std::nullopt;
    if (!met) return std::nullopt;
    const auto [least, most] =
        std::minmax({before.length() - before.along(*met, before.length()), after.along(*met)});
    return least >= 0 && most < room ? met : std::nullopt;
  }

  // Returns where the edges of a mitred corner meet if an arc among them is extended. That needs no
  // extra short lines, but is done only if the point is near the tip of the ordinary mitre.
  std::optional<Point> extend_arcs_to_meet(const OffsetCorner& corner, Point tip) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    const double reach = distance(tip, before.to);
    // An arc must be gentle at the scale of the corner, and well short of a full turn: 5.5 radians
    // is about 315 degrees.
    const auto can_extend = [&](const LineOrArc& shape) {
      return shape.is_straight() || (shape.radius > 4 * reach && std::abs(shape.sweep) < 5.5);
    };
    if ((before.is_straight() && after.is_straight()) || !can_extend(before) || !can_extend(after))
      return std::nullopt;
    const auto met = intersection_nearest(before, after, tip);
    return met && distance(*met, tip) < reach / 2 ? met : std::nullopt;
  }

  // Fills the outside of a corner with an arc, a mitre, a mitre that is cut off, or a bevel.
  CornerJoin join_outer_corner(const OffsetCorner& corner) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    CornerJoin outer{before.to, after.from};
    if (corner_ == Join::round) {
      LineOrArc arc = LineOrArc::about(place, before.to, after.from);
      // Where the path doubles back, the shorter way round is ambiguous. The side of the offset
      // decides.
      if (arc.sweep * distance_ > 0) arc.sweep -= std::copysign(2 * std::numbers::pi, arc.sweep);
      arc.radius = std::abs(distance_);
      outer.add(arc);
      return outer;
    }

    std::array ends{before.to, after.from};
    // A mitre's tip is sqrt(2 / (1 + cos(turn))) times the offset distance from its corner.
    const bool mitre_fits = (1 + dot(arriving, leaving)) * longest_mitre * longest_mitre >= 2;
    if (corner_ == Join::miter && mitre_fits) {
      ends.fill(mitre_tip_of(corner));
      if (const auto met = extend_arcs_to_meet(corner, ends.front())) return {*met};
    } else if (corner_ == Join::miter) {
      const Point outwards = (arriving - leaving) / distance(arriving, leaving);
      const double further =
          (longest_mitre * std::abs(distance_) - dot(before.to - place, outwards)) /
          dot(arriving, outwards);
      ends = {before.to + arriving * further, after.from - leaving * further};
    }
    // A straight edge is lengthened, and an arc is continued by a line along its tangent.
    if (before.is_straight()) outer.end = ends.front();
    if (after.is_straight()) outer.next_start = ends.back();
    outer.add({outer.end, ends.front()});
    outer.add({ends.front(), ends.back()});
    outer.add({ends.back(), outer.next_start});
    return outer;
  }

  std::span<const LineOrArc> path_;
  double distance_;
  Join corner_;
  std::vector<OffsetEdge> loop_;
};

}  // namespace

std::vector<OffsetEdge> build_raw_offset(std::span<const LineOrArc> path, bool closed,
                                         double distance, Join corner) {
  std::vector<OffsetEdge> loop = RawOffsetBuilder(path, distance, corner).build(closed);
  if (closed || loop.empty()) return loop;

  std::vector<LineOrArc> back(path.size());
  std::ranges::transform(std::views::reverse(path), back.begin(), &LineOrArc::reversed);
  const auto add_auxiliary = [&](const LineOrArc& shape) {
    if (shape.length() > 0) loop.push_back({shape, 0, OffsetEdge::Role::auxiliary});
  };
  add_auxiliary({loop.back().shape.to, back.front().offset_left(distance).from});
  for (const OffsetEdge& edge : RawOffsetBuilder(back, distance, Join::round).build(false))
    add_auxiliary(edge.shape);
  add_auxiliary({loop.back().shape.to, loop.front().shape.from});
  return loop;
}

}  // namespace linepick
