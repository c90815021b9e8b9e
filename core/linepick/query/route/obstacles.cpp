#include <linepick/query/route/obstacles.hpp>

namespace linepick {
namespace {

// Follows a circle from an arrival, in the circle's frame, and finds the angle at which it first
// enters a grown piece of ink. The boundary of a grown piece consists of circles about its corners
// and lines parallel to its edges.
class ArcSweep {
 public:
  explicit ArcSweep(const Arrival& arrival)
      : frame_{arrival.circle, arrival.heading}, radius_(std::abs(arrival.circle.radius)) {}

  double turn() const { return turn_; }

  void add_obstacle(const ConvexPiece& piece, double margin) {
    const double reach = piece.radius + margin;
    for (const Point corner : piece.all_corners())
      record_entry(into_disc(frame_.to_local(corner), reach));
    for (std::size_t i = 0; i < piece.edge_count(); ++i) {
      const Segment edge = piece.edge(i);
      record_entry(across_edge(frame_.to_local(edge.b), frame_.to_local(edge.a), reach));
      record_entry(across_edge(frame_.to_local(edge.a), frame_.to_local(edge.b), reach));
    }
    if (!piece.is_sector) return;
    const auto into_arc = into_disc(frame_.to_local(piece.centre()), piece.arc_radius() + margin);
    if (into_arc && piece.arc_faces(frame_.to_world(*into_arc))) record_entry(into_arc);
  }

 private:
  // Returns the point of the circle whose component in a unit direction is `along`, to the left of
  // that direction if `side` is 1, and to the right if it is -1.
  std::optional<Point> on_circle(Point direction, double along, double side) const {
    if (!(std::abs(along) < radius_)) return std::nullopt;
    return direction * along +
           perpendicular(direction) * (side * std::sqrt((radius_ - along) * (radius_ + along)));
  }

  // Returns where the circle enters a disc of radius `reach`, if the two cross.
  std::optional<Point> into_disc(Point centre, double reach) const {
    const double away = length(centre);
    if (away == 0) return std::nullopt;
    const double to_common_chord = (away + (radius_ - reach) * (radius_ + reach) / away) / 2;
    return on_circle(centre / away, to_common_chord, -1);
  }

  // Returns where the circle enters the grown edge from the edge's left side.
  std::optional<Point> across_edge(Point a, Point b, double reach) const {
    if (a == b) return std::nullopt;
    const Point outward = perpendicular(b - a) / distance(a, b);
    const auto met = on_circle(outward, dot(outward, a) + reach, 1);
    return met && dot(*met - a, b - a) >= 0 && dot(*met - b, b - a) <= 0 ? met : std::nullopt;
  }

  // In the circle's frame the arrival is in the direction (0, -1) from the centre, so a point with
  // a negative x is more than half a turn on.
  void record_entry(const std::optional<Point>& entry) {
    const bool may_be_sooner = entry && (entry->x >= 0 || turn_ > whole_turn / 2);
    constexpr TangentCircle turning_left{.centre = {}, .radius = 1};
    if (may_be_sooner) turn_ = std::min(turn_, turning_left.turn_between({0, -1}, *entry));
  }

  CircleFrame frame_;
  double radius_;
  double turn_ = whole_turn;
};

}  // namespace

bool Obstacles::continues_straight(const Arrival& arrival, const ConvexPiece& piece) const {
  const CircleFrame frame{arrival.circle, arrival.heading};
  // In this frame the leg runs along x, at `leg_y`. The circle about a corner of the piece touches
  // the leg if the corner is that circle's radius above it.
  const double leg_y = -std::abs(arrival.circle.radius);
  const double corner_circle_radius = piece.radius + radius;
  // This is less than the leg's test allows, so a corner that counts as in line cannot block it.
  const double slack = tolerance / 2;
  // A corner that is only a few tolerances ahead is the arrival's own, apart from rounding.
  const double least_distance_ahead = 64 * tolerance;
  const auto is_in_line_ahead = [&](Point corner) {
    const Point local = frame.to_local(corner);
    return local.x > least_distance_ahead &&
           std::abs(local.y - (leg_y + corner_circle_radius)) <= slack;
  };
  return std::ranges::any_of(piece.all_corners(), is_in_line_ahead) &&
         piece.distance_to(arrival.point()) <= radius + slack;
}

double Obstacles::free_angle(const Arrival& arrival) const {
  const double own_radius = std::abs(arrival.circle.radius);
  ArcSweep sweep(arrival);
  bool is_straight = false;
  // Only a wall near the arc found so far can shorten it. A chord is no longer than its arc, nor
  // than twice the radius.
  const auto reach = [&] { return radius + tolerance + own_radius * std::min(sweep.turn(), 2.0); };
  walls.search_near(arrival.point(), reach(), [&](SegmentId id) {
    ++wall_visits;
    for (const ConvexPiece& piece : Ink(walls.segments(), id)) {
      is_straight = is_straight || continues_straight(arrival, piece);
      if (!is_straight) sweep.add_obstacle(piece, arc_margin());
    }
    return is_straight ? 0 : reach();
  });
  return is_straight ? 0 : sweep.turn();
}

std::vector<SegmentId> Obstacles::walls_blocking_leg(Point from, Point to) const {
  std::vector<SegmentId> ids;
  Walls(walls).for_each_blocking(from, to, leg_margin(), [&](SegmentId id) {
    ids.push_back(id);
    return true;
  });
  return ids;
}

std::vector<SegmentId> Obstacles::walls_blocking_arc(const Arrival& arrival, double turn) const {
  std::vector<SegmentId> ids;
  const double reach = radius + tolerance + std::abs(arrival.circle.radius) * std::min(turn, 2.0);
  Walls(walls).for_each_near(arrival.point(), reach, [&](SegmentId id) {
    ArcSweep sweep(arrival);
    for (const ConvexPiece& piece : Ink(walls.segments(), id))
      sweep.add_obstacle(piece, arc_margin());
    if (sweep.turn() < turn) ids.push_back(id);
  });
  return ids;
}

}  // namespace linepick
