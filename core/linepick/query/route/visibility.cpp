#include <linepick/query/route/visibility.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>

namespace linepick {
namespace {

// A slice with more may have a wall near its front that hides the rest.
constexpr std::size_t most_walls_in_a_slice = 48;
// Neighbouring fans overlap by this much, so that no line falls between them.
constexpr double fan_overlap = 1e-9;

double slope_of(Point heading) {
  return heading.x > 0 ? heading.y / heading.x : std::copysign(infinity, heading.y);
}

}  // namespace

Point FanSlice::at(double slope, double depth) const {
  const double radius = std::abs(frame.pivot.radius);
  const double secant = std::sqrt(1 + slope * slope);
  if (depth == 0) return frame.back(Point{slope, -1} * (radius / secant));
  return frame.back({depth, slope * depth - radius * secant});
}

double FanSlice::shortest_way(Point from, Point goal) const {
  if (near == 0) return distance(from, goal);
  // Mirrored to the far side of the slice's front, the goal is as far from each point of that.
  const Point start = frame.of(from);
  Point end = frame.of(goal);
  end.x = near + std::abs(end.x - near);
  const double straight_on = lerp(start, end, (near - start.x) / (end.x - start.x)).y;
  const double least = frame.of(at(slopes.from, near)).y;
  const double most = frame.of(at(slopes.to, near)).y;
  const Point through{near, std::max(least, std::min(straight_on, most))};
  return distance(start, through) + distance(through, end);
}

void Lookout::open_fan(const Arrival& from, double turn) {
  arrivals.clear();
  slices.clear();
  const double count = std::max(std::ceil(turn / (whole_turn / 4) - 1e-3), 1.0);
  const double edge = std::tan(turn / count / 2) + fan_overlap;
  const double depth = 3 * (std::abs(from.pivot.radius) + obstacles_.radius);
  for (double middle = 0.5; middle < count; ++middle) {
    const Point heading = from.pivot.turned(from.heading, turn * middle / count);
    // Or its length would drift, from bend to bend.
    slices.push_back({{from.pivot, heading / length(heading)}, {-edge, edge}, 0, depth});
  }
}

void Lookout::look_through(const FanSlice& slice) {
  arrivals.clear();
  slices.clear();
  for (const End end : both_ends) {
    const double slope = end == End::a ? slice.slopes.from : slice.slopes.to;
    edges_[end] = Point{1, slope} / std::sqrt(1 + slope * slope);
  }
  if (!gather_walls(slice)) return;

  shadows_.clear();
  sightings_.clear();
  pieces_.clear();
  for (const SegmentId id : walls_) {
    for (const ConvexPiece& piece : Ink(obstacles_.walls.segments(), id)) {
      pieces_.push_back(piece);
      std::array<Point, 4> in_frame;
      std::ranges::transform(piece.all_corners(), in_frame.begin(),
                             [&](Point corner) { return slice.frame.of(corner); });
      const Corners corners = std::span(in_frame).first(piece.corner_count);
      sight_pivots(slice, piece, corners);
      cast_shadow(slice, piece, corners);
    }
  }
  sift_sightings(slice);
  go_on_between_shadows(slice);
}

bool Lookout::gather_walls(const FanSlice& slice) {
  const auto [least, most] = slice.slopes;
  const Point near_left = slice.at(most, slice.near);
  const Point near_right = slice.at(least, slice.near);
  const Point far_left = slice.at(most, slice.far);
  const Point far_right = slice.at(least, slice.far);
  const double width = std::max(distance(near_left, near_right), distance(far_left, far_right));
  const double depth = slice.far - slice.near;
  const double finest =
      2 * std::max({std::abs(slice.frame.pivot.radius), obstacles_.radius, slice.near / 16});
  const bool can_be_halved = std::max(width, depth) > finest;

  walls_.clear();
  const bool has_all = obstacles_.walls.search_along(
      midpoint(near_left, near_right), midpoint(far_left, far_right), width / 2 + obstacles_.radius,
      [&](SegmentId id) {
        ++obstacles_.looks;
        if (!is_beside(slice, id)) walls_.push_back(id);
        return !can_be_halved || walls_.size() <= most_walls_in_a_slice;
      });
  if (has_all) return true;

  if (depth > finest && 2 * depth > width) {
    slices.push_back({slice.frame, slice.slopes, slice.near, slice.near + depth / 2});
  } else {
    const double middle = (least + most) / 2;
    for (const Interval half : {Interval{least, middle}, Interval{middle, most}})
      slices.push_back({slice.frame, half, slice.near, slice.far});
  }
  return false;
}

// Along a fine curve, pivots lie too close behind each other for shadows to part them. But the run
// to most cuts through the last one on that side.
void Lookout::drop_eclipsed_sightings(const FanSlice& slice) {
  std::ranges::sort(sightings_, {}, &Sighting::depth);
  std::array<std::optional<Pivot>, 2> last;
  std::erase_if(sightings_, [&](const Sighting& sighting) {
    const Arrival& arrival = sighting.arrival;
    std::optional<Pivot>& before = last[arrival.pivot.radius < 0 ? 0 : 1];
    const Segment run{slice.frame.pivot.contact(arrival.heading), arrival.place()};
    if (before &&
        distance_to_segment(run, before->centre) < std::abs(before->radius) - 4 * obstacles_.leeway)
      return true;
    if (sighting.is_all_ink) before = arrival.pivot;
    return false;
  });
  obstacles_.looks += 16 * sightings_.size();
}

// The search would drop the same ones, but at more cost. Where the ink is so dense that a slice
// cannot be thinned, each is held only against a few walls.
void Lookout::sift_sightings(const FanSlice& slice) {
  const auto few = [](const auto& all) {
    return all | std::views::take(2 * most_walls_in_a_slice);
  };
  if (few(shadows_).size() < shadows_.size())
    std::ranges::sort(shadows_, {},
                      [](const Shadow& one) { return one.slopes.from - one.slopes.to; });
  if (few(pieces_).size() < pieces_.size()) drop_eclipsed_sightings(slice);
  for (const Sighting& sighting : sightings_) {
    const Arrival& arrival = sighting.arrival;
    const auto hides_it = [&](const Shadow& shadow) {
      return shadow.depth < sighting.depth && shadow.slopes.from < sighting.slope &&
             sighting.slope < shadow.slopes.to;
    };
    const auto is_the_same = [&](const Arrival& other) { return other.pivot == arrival.pivot; };
    const auto goes_on = [&](const ConvexPiece& piece) {
      return obstacles_.goes_straight_on(arrival, piece);
    };
    if (std::ranges::none_of(few(shadows_), hides_it) &&
        std::ranges::none_of(few(arrivals), is_the_same) &&
        std::ranges::none_of(few(pieces_), goes_on))
      arrivals.push_back(arrival);
  }
}

bool Lookout::is_beside(const FanSlice& slice, SegmentId id) const {
  const SegmentView& segments = obstacles_.walls.segments();
  const Point a = slice.frame.of(segments[id].a);
  const Point b = slice.frame.of(segments[id].b);
  const double own_radius = std::abs(slice.frame.pivot.radius);
  const double ink = utmost_reach_of(segments, id);
  // The lines between the edges bulge out a little, as they turn about the pivot.
  const double reach =
      ink + obstacles_.radius + obstacles_.leeway + own_radius * (1 - dot(edges_.a, edges_.b));
  const auto is_clear_of = [&](Point edge, double side) {
    return std::min(side * (cross(edge, a) + own_radius), side * (cross(edge, b) + own_radius)) >
           reach;
  };
  const auto is_behind = [&](Point edge) {
    return std::max(dot(edge, a), dot(edge, b)) < -ink - obstacles_.leeway;
  };
  if (is_behind(edges_.a) && is_behind(edges_.b)) return true;
  const auto is_wholly = [&](double side) {
    return is_clear_of(edges_.a, side) && is_clear_of(edges_.b, side);
  };
  return is_wholly(1) || is_wholly(-1);
}

void Lookout::sight_pivots(const FanSlice& slice, const ConvexPiece& piece, Corners corners) {
  const double leeway = obstacles_.leeway;
  const double own_radius = std::abs(slice.frame.pivot.radius);
  const double reach = piece.radius + obstacles_.radius;
  // `radius` is as in the frame.
  const auto sight = [&](std::size_t corner, double radius) {
    const Point apart = corners[corner];
    const double growth = radius - own_radius;
    const Point along = tangent_heading(apart, growth);
    const double slope = slope_of(along);
    if (slope < slice.slopes.from || slope > slice.slopes.to) return;

    // All of the piece must be on the pivot's side of the line.
    const Point local = along / length(along);
    const auto overhangs = [&](Point other) {
      return std::copysign(1, radius) * cross(local, other - apart) <
             reach - std::abs(radius) - leeway;
    };
    const double depth = apart.x + local.y * radius;
    if (depth >= slice.far || (depth < slice.near && slice.near > 0) ||
        std::ranges::any_of(corners, overhangs) || length(apart) + leeway < std::abs(growth))
      return;
    const Pivot pivot{piece.corners[corner], radius * slice.frame.pivot.side()};
    sightings_.push_back(
        {{pivot, slice.frame.direction_back(local)}, slope, depth, std::abs(radius) == reach});
  };
  // Most are ruled out by lying wholly to one side, which takes no square root.
  const auto sight_both_sides = [&](std::size_t corner, double size) {
    const Point apart = corners[corner];
    if (std::max(dot(edges_.a, apart), dot(edges_.b, apart)) < -leeway ||
        apart.x - size >= slice.far)
      return;
    const Interval growths{cross(edges_.b, apart) - leeway, cross(edges_.a, apart) + leeway};
    for (const double radius : {size, -size}) {
      const double growth = radius - own_radius;
      if ((growths.from <= growth && growth <= growths.to) || !is_ahead(apart))
        sight(corner, radius);
    }
  };
  for (std::size_t corner = 0; corner < corners.size(); ++corner) sight_both_sides(corner, reach);
  if (piece.is_sector) sight_both_sides(1, piece.arc_radius() + obstacles_.radius);
}

// Of the part of the piece that lies within the slice's depth. It is a little narrow, so that it
// hides no line that only grazes.
void Lookout::cast_shadow(const FanSlice& slice, const ConvexPiece& piece, Corners corners) {
  const double own_radius = std::abs(slice.frame.pivot.radius);
  const double reach = (piece.radius + obstacles_.radius) * (1 - 1e-6) - 4 * obstacles_.leeway;
  // Any nearer, and a point of it might lie within the pivot, where it would hide nothing.
  const Interval depths{std::abs(reach - own_radius), slice.far - reach};
  Shadow shadow{{infinity, -infinity}, 0};
  const auto include = [&](Point point) {
    shadow.slopes.from =
        std::min(shadow.slopes.from, slope_of(tangent_heading(point, reach - own_radius)));
    shadow.slopes.to =
        std::max(shadow.slopes.to, slope_of(tangent_heading(point, -reach - own_radius)));
    shadow.depth = std::max(shadow.depth, point.x + reach);
  };
  if (depths.from >= depths.to) return;
  Point last = corners.back();
  for (const Point next : corners) {
    if (depths.from <= next.x && next.x <= depths.to) include(next);
    for (const double depth : {depths.from, depths.to}) {
      if ((last.x < depth) != (next.x < depth))
        include({depth, lerp(last, next, (depth - last.x) / (next.x - last.x)).y});
    }
    last = next;
  }
  if (shadow.slopes.from < slice.slopes.to && shadow.slopes.to > slice.slopes.from)
    shadows_.push_back(shadow);
}

void Lookout::go_on_between_shadows(const FanSlice& slice) {
  const Box& bounds = obstacles_.bounds;
  const Point heading = slice.frame.heading;
  const Point deepest{heading.x > 0 ? bounds.max.x : bounds.min.x,
                      heading.y > 0 ? bounds.max.y : bounds.min.y};
  if (bounds.empty() || slice.far > slice.frame.of(deepest).x + 2 * obstacles_.radius) return;

  const double far = slice.far + 2 * (slice.far - slice.near);
  double open_from = slice.slopes.from;
  std::ranges::sort(shadows_, {}, [](const Shadow& shadow) { return shadow.slopes.from; });
  for (const Shadow& shadow : shadows_) {
    if (shadow.slopes.from > open_from)
      slices.push_back({slice.frame, {open_from, shadow.slopes.from}, slice.far, far});
    open_from = std::max(open_from, shadow.slopes.to);
  }
  if (open_from < slice.slopes.to)
    slices.push_back({slice.frame, {open_from, slice.slopes.to}, slice.far, far});
}

}  // namespace linepick
