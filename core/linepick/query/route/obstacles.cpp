#include <linepick/query/route/obstacles.hpp>

namespace linepick {
namespace {

// Follows a pivot's circle, in its frame, to where it first enters a grown piece. The edge of that
// is made of circles about its corners, and lines beside its edges.
class FirstEntry {
 public:
  explicit FirstEntry(const Arrival& arrival)
      : frame_{arrival.pivot, arrival.heading}, radius_(std::abs(arrival.pivot.radius)) {}

  double turn() const { return turn_; }

  void offer(const ConvexPiece& piece, double growth) {
    const double reach = piece.radius + growth;
    for (const Point corner : piece.all_corners()) take(into_disc(frame_.of(corner), reach));
    for (std::size_t i = 0; i < piece.edge_count(); ++i) {
      const Segment edge = piece.edge(i);
      take(across_edge(frame_.of(edge.b), frame_.of(edge.a), reach));
      take(across_edge(frame_.of(edge.a), frame_.of(edge.b), reach));
    }
    if (!piece.is_sector) return;
    const auto into_arc = into_disc(frame_.of(piece.centre()), piece.arc_radius() + growth);
    if (into_arc && piece.arc_faces(frame_.back(*into_arc))) take(into_arc);
  }

 private:
  // The point of the circle that is so far along a direction of length 1, and on that side of it.
  std::optional<Point> on_circle(Point direction, double along, double side) const {
    if (!(std::abs(along) < radius_)) return std::nullopt;
    return direction * along +
           perpendicular(direction) * (side * std::sqrt((radius_ - along) * (radius_ + along)));
  }

  std::optional<Point> into_disc(Point centre, double reach) const {
    const double away = length(centre);
    if (away == 0) return std::nullopt;
    return on_circle(centre / away, (away + (radius_ - reach) * (radius_ + reach) / away) / 2, -1);
  }

  // From its left side.
  std::optional<Point> across_edge(Point a, Point b, double reach) const {
    if (a == b) return std::nullopt;
    const Point outward = perpendicular(b - a) / distance(a, b);
    const auto met = on_circle(outward, dot(outward, a) + reach, 1);
    return met && dot(*met - a, b - a) >= 0 && dot(*met - b, b - a) <= 0 ? met : std::nullopt;
  }

  void take(const std::optional<Point>& entry) {
    const bool may_be_sooner = entry && (entry->x >= 0 || turn_ > whole_turn / 2);
    if (may_be_sooner) turn_ = std::min(turn_, Pivot{}.turn_between({0, -1}, *entry));
  }

  PivotFrame frame_;
  double radius_;
  double turn_ = whole_turn;
};

}  // namespace

bool Obstacles::goes_straight_on(const Arrival& arrival, const ConvexPiece& piece) const {
  const PivotFrame frame{arrival.pivot, arrival.heading};
  const double line = piece.radius + radius - std::abs(arrival.pivot.radius);
  const auto is_in_line = [&](Point corner) {
    const Point local = frame.of(corner);
    return local.x > 64 * leeway && std::abs(local.y - line) <= leeway / 2;
  };
  return std::ranges::any_of(piece.all_corners(), is_in_line) &&
         piece.distance_to(arrival.place()) <= radius + leeway / 2;
}

double Obstacles::free_turn(const Arrival& arrival) const {
  const double own_radius = std::abs(arrival.pivot.radius);
  FirstEntry first(arrival);
  bool is_straight = false;
  // Only what comes near the arc so far can shorten it.
  const auto reach = [&] { return radius + leeway + own_radius * std::min(first.turn(), 2.0); };
  walls.search_near(arrival.place(), reach(), [&](SegmentId id) {
    ++looks;
    for (const ConvexPiece& piece : Ink(walls.segments(), id)) {
      is_straight = is_straight || goes_straight_on(arrival, piece);
      if (!is_straight) first.offer(piece, radius - 3 * leeway);
    }
    return is_straight ? 0 : reach();
  });
  return is_straight ? 0 : first.turn();
}

std::vector<SegmentId> Obstacles::across_run(Point from, Point to) const {
  std::vector<SegmentId> ids;
  Walls(walls).each_nearer(from, to, radius - leeway, [&](SegmentId id) {
    ids.push_back(id);
    return true;
  });
  return ids;
}

std::vector<SegmentId> Obstacles::across_arc(const Arrival& arrival, double turn) const {
  std::vector<SegmentId> ids;
  const double reach = radius + leeway + std::abs(arrival.pivot.radius) * std::min(turn, 2.0);
  Walls(walls).each_near(arrival.place(), reach, [&](SegmentId id) {
    FirstEntry first(arrival);
    for (const ConvexPiece& piece : Ink(walls.segments(), id))
      first.offer(piece, radius - 3 * leeway);
    if (first.turn() < turn) ids.push_back(id);
  });
  return ids;
}

}  // namespace linepick
