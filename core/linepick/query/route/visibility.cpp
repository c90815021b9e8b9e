#include <linepick/query/route/visibility.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>

namespace linepick {
namespace {

// A slice with more walls is halved, since one near its front may hide the rest.
constexpr std::size_t max_walls_in_slice = 48;
// Neighbouring wedges overlap by this slope, so that no line falls between them.
constexpr double wedge_overlap = 1e-9;

double slope_of(Point heading) {
  return heading.x > 0 ? heading.y / heading.x : std::copysign(infinity, heading.y);
}

}  // namespace

Point WedgeSlice::at(double slope, double depth) const {
  const double radius = std::abs(frame.circle.radius);
  const double secant = std::sqrt(1 + slope * slope);
  if (depth == 0) return frame.to_world(Point{slope, -1} * (radius / secant));
  return frame.to_world({depth, slope * depth - radius * secant});
}

double WedgeSlice::lower_bound(Point from, Point goal) const {
  if (near == 0) return distance(from, goal);
  // Reflect the goal to the far side of the slice's front, which keeps its distance from each point
  // of the front. The shortest route through the front is then straight, or bends at one of its
  // ends.
  const Point start = frame.to_local(from);
  Point end = frame.to_local(goal);
  end.x = near + std::abs(end.x - near);
  const double straight_on = lerp(start, end, (near - start.x) / (end.x - start.x)).y;
  const double least = frame.to_local(at(slopes.from, near)).y;
  const double most = frame.to_local(at(slopes.to, near)).y;
  const Point through{near, std::max(least, std::min(straight_on, most))};
  return distance(start, through) + distance(through, end);
}

void VisibilitySearch::open_wedge(const Arrival& from, double turn) {
  arrivals.clear();
  slices.clear();
  // The turn is divided into wedges of about a quarter turn at most, so that slopes stay near the
  // range from -1 to 1.
  const double count = std::max(std::ceil(turn / (whole_turn / 4) - 1e-3), 1.0);
  const double max_slope = std::tan(turn / count / 2) + wedge_overlap;
  const double first_depth = 3 * (std::abs(from.circle.radius) + obstacles_.radius);
  for (double middle = 0.5; middle < count; ++middle) {
    const Point heading = from.circle.turned(from.heading, turn * middle / count);
    // The heading is normalised, or its length would drift from one circle to the next.
    slices.push_back(
        {{from.circle, heading / length(heading)}, {-max_slope, max_slope}, 0, first_depth});
  }
}

void VisibilitySearch::search_slice(const WedgeSlice& slice) {
  arrivals.clear();
  slices.clear();
  for (const End end : both_ends) {
    const double slope = end == End::a ? slice.slopes.from : slice.slopes.to;
    borders_[end] = Point{1, slope} / std::sqrt(1 + slope * slope);
  }
  if (!gather_walls(slice)) return;

  shadows_.clear();
  candidates_.clear();
  pieces_.clear();
  for (const SegmentId id : walls_) {
    for (const ConvexPiece& piece : Ink(obstacles_.walls.segments(), id)) {
      pieces_.push_back(piece);
      std::array<Point, 4> in_frame;
      std::ranges::transform(piece.all_corners(), in_frame.begin(),
                             [&](Point corner) { return slice.frame.to_local(corner); });
      const LocalCorners corners = std::span(in_frame).first(piece.corner_count);
      add_candidates(slice, piece, corners);
      cast_shadow(slice, piece, corners);
    }
  }
  keep_unhidden_candidates(slice);
  continue_between_shadows(slice);
}

bool VisibilitySearch::gather_walls(const WedgeSlice& slice) {
  const auto [least, most] = slice.slopes;
  const Point near_left = slice.at(most, slice.near);
  const Point near_right = slice.at(least, slice.near);
  const Point far_left = slice.at(most, slice.far);
  const Point far_right = slice.at(least, slice.far);
  const double width = std::max(distance(near_left, near_right), distance(far_left, far_right));
  const double depth = slice.far - slice.near;
  // A slice that is no wider and no deeper than this is not halved, however many walls it holds.
  const double finest =
      2 * std::max({std::abs(slice.frame.circle.radius), obstacles_.radius, slice.near / 16});
  const bool can_be_halved = std::max(width, depth) > finest;

  walls_.clear();
  const auto gather = [&](SegmentId id) {
    ++obstacles_.wall_visits;
    if (!is_outside_slice(slice, id)) walls_.push_back(id);
    return !can_be_halved || walls_.size() <= max_walls_in_slice;
  };
  if (obstacles_.walls.search_along(midpoint(near_left, near_right), midpoint(far_left, far_right),
                                    width / 2 + obstacles_.radius, std::cref(gather)))
    return true;

  if (depth > finest && 2 * depth > width) {
    // Only the near half is added. Searching it adds what lies beyond and is not in shadow.
    slices.push_back({slice.frame, slice.slopes, slice.near, slice.near + depth / 2});
  } else {
    const double middle = (least + most) / 2;
    for (const Interval half : {Interval{least, middle}, Interval{middle, most}})
      slices.push_back({slice.frame, half, slice.near, slice.far});
  }
  return false;
}

// Along a fine curve, the circles lie too close behind each other for shadows to hide them. But the
// legs to most of them cut through the previous circle on the same side, and this drops those.
void VisibilitySearch::drop_candidates_behind_circles(const WedgeSlice& slice) {
  std::ranges::sort(candidates_, {}, &TangentCandidate::depth);
  std::optional<TangentCircle> last_on_left;
  std::optional<TangentCircle> last_on_right;
  std::erase_if(candidates_, [&](const TangentCandidate& candidate) {
    const Arrival& arrival = candidate.arrival;
    std::optional<TangentCircle>& before = arrival.circle.radius < 0 ? last_on_right : last_on_left;
    const Segment leg{slice.frame.circle.tangent_point(arrival.heading), arrival.point()};
    if (before && distance_to_segment(leg, before->centre) <
                      std::abs(before->radius) - 4 * obstacles_.tolerance)
      return true;
    if (candidate.is_solid) before = arrival.circle;
    return false;
  });
  // Each remaining candidate is charged to the search's measure of work as 16 visits to walls.
  obstacles_.wall_visits += 16 * candidates_.size();
}

// Moves the candidates to `arrivals`, less those that are in shadow, repeated, or on a straight
// wall. The route search would reject those too, but at more cost. Where the ink is so dense that
// halving cannot thin a slice, each is tested against only a few walls.
void VisibilitySearch::keep_unhidden_candidates(const WedgeSlice& slice) {
  static constexpr std::size_t max_tested = 2 * max_walls_in_slice;
  const auto first_few = [](const auto& all) { return all | std::views::take(max_tested); };
  const auto widest_first = [](const Shadow& one) { return one.slopes.from - one.slopes.to; };
  if (shadows_.size() > max_tested) std::ranges::sort(shadows_, {}, widest_first);
  if (pieces_.size() > max_tested) drop_candidates_behind_circles(slice);
  for (const TangentCandidate& candidate : candidates_) {
    const Arrival& arrival = candidate.arrival;
    const auto hides_it = [&](const Shadow& shadow) {
      return shadow.depth < candidate.depth && shadow.slopes.from < candidate.slope &&
             candidate.slope < shadow.slopes.to;
    };
    const auto is_the_same = [&](const Arrival& other) { return other.circle == arrival.circle; };
    const auto continues = [&](const ConvexPiece& piece) {
      return obstacles_.continues_straight(arrival, piece);
    };
    if (std::ranges::none_of(first_few(shadows_), hides_it) &&
        std::ranges::none_of(first_few(arrivals), is_the_same) &&
        std::ranges::none_of(first_few(pieces_), continues))
      arrivals.push_back(arrival);
  }
}

bool VisibilitySearch::is_outside_slice(const WedgeSlice& slice, SegmentId id) const {
  const SegmentView& segments = obstacles_.walls.segments();
  const Point a = slice.frame.to_local(segments[id].a);
  const Point b = slice.frame.to_local(segments[id].b);
  const double own_radius = std::abs(slice.frame.circle.radius);
  const double ink = utmost_reach_of(segments, id);
  // The lines between the borders bulge out a little, because they roll round the circle.
  const double reach = ink + obstacles_.radius + obstacles_.tolerance +
                       own_radius * (1 - dot(borders_.a, borders_.b));
  const auto is_clear_of = [&](Point border, double side) {
    return std::min(side * (cross(border, a) + own_radius),
                    side * (cross(border, b) + own_radius)) > reach;
  };
  const auto is_behind = [&](Point border) {
    return std::max(dot(border, a), dot(border, b)) < -ink - obstacles_.tolerance;
  };
  if (is_behind(borders_.a) && is_behind(borders_.b)) return true;
  const auto is_wholly_to_side = [&](double side) {
    return is_clear_of(borders_.a, side) && is_clear_of(borders_.b, side);
  };
  return is_wholly_to_side(1) || is_wholly_to_side(-1);
}

// Adds a candidate for each common tangent from the slice's circle to a circle about a corner of
// the piece, if the tangent arrives within the slice and does not cut into that piece.
void VisibilitySearch::add_candidates(const WedgeSlice& slice, const ConvexPiece& piece,
                                      LocalCorners corners) {
  const double tolerance = obstacles_.tolerance;
  const double own_radius = std::abs(slice.frame.circle.radius);
  const double reach = piece.radius + obstacles_.radius;
  // `radius` is signed as in the slice's frame.
  const auto add_tangent = [&](std::size_t corner, double radius) {
    const Point apart = corners[corner];
    const double radius_change = radius - own_radius;
    const Point along = tangent_heading(apart, radius_change);
    const double slope = slope_of(along);
    if (slope < slice.slopes.from || slope > slice.slopes.to) return;

    const Point heading = along / length(along);
    // The whole piece must be on the circle's side of the leg.
    const auto overhangs = [&](Point other) {
      return std::copysign(1, radius) * cross(heading, other - apart) <
             reach - std::abs(radius) - tolerance;
    };
    const double depth = apart.x + heading.y * radius;
    const bool is_in_another_slice = depth >= slice.far || (depth < slice.near && slice.near > 0);
    if (is_in_another_slice || std::ranges::any_of(corners, overhangs)) return;
    const bool has_no_tangent = length(apart) + tolerance < std::abs(radius_change);
    if (has_no_tangent) return;
    const TangentCircle circle{piece.corners[corner], radius * slice.frame.circle.side()};
    const bool is_solid = std::abs(radius) == reach;
    candidates_.push_back(
        {{circle, slice.frame.direction_to_world(heading)}, slope, depth, is_solid});
  };
  // Most corners are ruled out by lying wholly to one side, which needs no square root.
  const auto add_both_tangents = [&](std::size_t corner, double size) {
    const Point apart = corners[corner];
    if (std::max(dot(borders_.a, apart), dot(borders_.b, apart)) < -tolerance ||
        apart.x - size >= slice.far)
      return;
    // A line with the heading h is tangent to both circles where cross(h, apart) equals the
    // difference of their signed radii. These are that difference at the slice's two borders, which
    // bound it only for a corner that is ahead.
    const Interval changes_in_slice{cross(borders_.b, apart) - tolerance,
                                    cross(borders_.a, apart) + tolerance};
    for (const double radius : {size, -size}) {
      const double radius_change = radius - own_radius;
      if ((changes_in_slice.from <= radius_change && radius_change <= changes_in_slice.to) ||
          !is_ahead(apart))
        add_tangent(corner, radius);
    }
  };
  for (std::size_t corner = 0; corner < corners.size(); ++corner) add_both_tangents(corner, reach);
  // A sector's corner 1 is the centre of its arc.
  if (piece.is_sector) add_both_tangents(1, piece.arc_radius() + obstacles_.radius);
}

// Adds the shadow of the part of the piece that is within the slice's depth. The shadow is a little
// too narrow, so that it hides no line that only grazes the piece.
void VisibilitySearch::cast_shadow(const WedgeSlice& slice, const ConvexPiece& piece,
                                   LocalCorners corners) {
  const double own_radius = std::abs(slice.frame.circle.radius);
  const double reach = (piece.radius + obstacles_.radius) * (1 - 1e-6) - 4 * obstacles_.tolerance;
  // At a lesser depth a point of the piece might lie inside the circle, where it would hide
  // nothing.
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
  // Clip the piece's outline to those depths, and include each vertex of what remains.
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

// Adds a farther slice for each range of slopes that is not in shadow, unless this slice already
// reaches past all the walls.
void VisibilitySearch::continue_between_shadows(const WedgeSlice& slice) {
  const Box& bounds = obstacles_.bounds;
  const Point heading = slice.frame.heading;
  const Point deepest{heading.x > 0 ? bounds.max.x : bounds.min.x,
                      heading.y > 0 ? bounds.max.y : bounds.min.y};
  if (bounds.empty() || slice.far > slice.frame.to_local(deepest).x + 2 * obstacles_.radius) return;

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
