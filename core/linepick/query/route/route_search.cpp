#include <linepick/query/route/route_search.hpp>

#include <queue>
#include <unordered_map>
#include <utility>
#include <variant>

#include <linepick/query/route/visibility.hpp>

namespace linepick {
namespace {

using NodeIndex = std::uint32_t;
constexpr NodeIndex no_node = UINT32_MAX;

// An arrival that the search has reached, and from which a route may go on.
struct RouteNode {
  Arrival arrival;
  double travelled;   // the length of the route from the start
  double free_angle;  // how far round the circle it is worth going on, in radians
  NodeIndex previous;
  NodeIndex next_on_circle = no_node;  // links the nodes of one circle into a list
};

// A leg to try, or a slice to search.
struct QueueEntry {
  double lower_bound;  // on the length of a whole route through it
  NodeIndex from;
  std::variant<Arrival, WedgeSlice> task;

  // The order is reversed, so that the queue gives the least bound first.
  bool operator<(const QueueEntry& other) const { return lower_bound > other.lower_bound; }
};

// These two compare circles regardless of the direction round them.
struct CircleHash {
  std::size_t operator()(const TangentCircle& circle) const {
    return std::hash<double>{}(circle.centre.x * std::numbers::pi + circle.centre.y);
  }
};
struct SameCircle {
  bool operator()(const TangentCircle& one, const TangentCircle& other) const {
    return one.centre == other.centre && std::abs(one.radius) == std::abs(other.radius);
  }
};

// Returns the angle from one arrival to the point of another on the same circle. If the other goes
// round the opposite way, its heading is reversed.
double turn_to(const Arrival& arrival, const Arrival& other) {
  return arrival.turn_to(other.heading * (arrival.circle.side() * other.circle.side()));
}

class RouteSearch {
 public:
  RouteSearch(const Obstacles& obstacles, Point start, Point goal)
      : obstacles_(obstacles), goal_(goal), visibility_(obstacles) {
    // The route may leave the start in any direction, so the heading is arbitrary.
    const Arrival at_start{.circle = {start}, .heading = {1, 0}};
    expand({.arrival = at_start, .travelled = 0, .free_angle = whole_turn, .previous = no_node});
  }

  std::vector<Arrival> run(const std::function<bool(std::size_t)>& should_continue) {
    for (std::size_t count = 1, visits_when_asked = 0; !queue_.empty(); ++count) {
      if (count % 256 == 0 || obstacles_.wall_visits > visits_when_asked + 16'384) {
        if (!should_continue(nodes_.size())) break;
        visits_when_asked = obstacles_.wall_visits;
      }
      const QueueEntry entry = queue_.top();
      queue_.pop();
      if (const auto* slice = std::get_if<WedgeSlice>(&entry.task)) {
        visibility_.search_slice(*slice);
        enqueue_results(entry.from);
        continue;
      }
      const auto& arrival = std::get<Arrival>(entry.task);
      const double travelled = travel_to(nodes_[entry.from], arrival);
      if (is_dominated(arrival, travelled)) continue;
      const bool is_at_goal = arrival.circle.radius == 0;
      const double turn = is_at_goal ? whole_turn : useful_angle(arrival, travelled);
      // The leg is tested last, since a long one is costly to test.
      if (turn == 0 ||
          !obstacles_.is_leg_clear(departure(nodes_[entry.from], arrival), arrival.point()))
        continue;
      if (is_at_goal) return trace_back(entry.from, arrival);
      expand({arrival, travelled, turn, entry.from});
    }
    return {};
  }

 private:
  static Point departure(const RouteNode& from, const Arrival& to) {
    return from.arrival.circle.tangent_point(to.heading);
  }

  static double travel_to(const RouteNode& from, const Arrival& to) {
    return from.travelled +
           std::abs(from.arrival.circle.radius) * from.arrival.turn_to(to.heading) +
           distance(departure(from, to), to.point());
  }

  NodeIndex first_node_on(const TangentCircle& circle) const {
    const auto found = nodes_on_circle_.find(circle);
    return found == nodes_on_circle_.end() ? no_node : found->second;
  }

  // Returns a bound on the rounding error in the length of a route.
  double length_error(double travelled) const {
    return 4 * obstacles_.tolerance + 1e-14 * travelled;
  }

  // Whether an earlier node on the circle reaches this point by a route that is no longer. One that
  // goes round in the other direction must have a strictly shorter route, since it cannot take this
  // one's place.
  bool is_dominated(const Arrival& arrival, double travelled) const {
    for (NodeIndex i = first_node_on(arrival.circle); i != no_node; i = nodes_[i].next_on_circle) {
      const RouteNode& node = nodes_[i];
      const double turn = turn_to(node.arrival, arrival);
      const double excess = travelled - node.travelled - std::abs(arrival.circle.radius) * turn;
      const bool is_same_way = node.arrival.circle.side() == arrival.circle.side();
      const double min_excess = is_same_way ? -length_error(travelled) : length_error(travelled);
      if (turn <= node.free_angle && excess >= min_excess) return true;
    }
    return false;
  }

  // Returns the angle worth following round the circle: up to a wall, or to where an earlier node
  // has the shorter route. It is 0 if an earlier node has the shorter route even to this arrival.
  double useful_angle(const Arrival& arrival, double travelled) const {
    const double free = obstacles_.free_angle(arrival);
    double useful = free;
    for (NodeIndex i = first_node_on(arrival.circle); i != no_node; i = nodes_[i].next_on_circle) {
      const double turn = turn_to(arrival, nodes_[i].arrival);
      const double arc = std::abs(arrival.circle.radius) * turn;
      const double excess = travelled - nodes_[i].travelled - length_error(travelled);
      if (turn > free) continue;
      // The earlier node's route may be the shorter even after coming back along the arc to here,
      // or only at its own point, once this route has gone along the arc to there.
      if (excess > arc) return 0;
      if (excess > -arc) useful = std::min(useful, turn);
    }
    return useful;
  }

  // Adds the node, and queues the first slices of its wedge. It also queues the leg straight to the
  // goal, if that leaves the circle within the free angle.
  void expand(RouteNode node) {
    const auto index = static_cast<NodeIndex>(nodes_.size());
    const TangentCircle& circle = node.arrival.circle;
    if (circle.radius != 0)
      node.next_on_circle =
          std::exchange(nodes_on_circle_.try_emplace(circle, no_node).first->second, index);
    nodes_.push_back(node);

    visibility_.open_wedge(node.arrival, node.free_angle);
    const Point along = tangent_heading(goal_ - circle.centre, -circle.radius);
    if (distance(goal_, circle.centre) > std::abs(circle.radius) &&
        node.arrival.turn_to(along) <= node.free_angle)
      visibility_.arrivals.push_back({{goal_}, along / length(along)});
    enqueue_results(index);
  }

  void enqueue_results(NodeIndex from) {
    const RouteNode& node = nodes_[from];
    for (const Arrival& arrival : visibility_.arrivals) {
      const double travelled = travel_to(node, arrival);
      if (!is_dominated(arrival, travelled))
        queue_.push({travelled + distance(arrival.point(), goal_), from, arrival});
    }
    for (const WedgeSlice& slice : visibility_.slices)
      queue_.push({node.travelled + slice.lower_bound(node.arrival.point(), goal_), from, slice});
  }

  std::vector<Arrival> trace_back(NodeIndex last, const Arrival& at_goal) const {
    std::vector<Arrival> arrivals{at_goal};
    for (NodeIndex i = last; nodes_[i].previous != no_node; i = nodes_[i].previous)
      arrivals.push_back(nodes_[i].arrival);
    std::ranges::reverse(arrivals);
    return arrivals;
  }

  const Obstacles& obstacles_;
  Point goal_;
  VisibilitySearch visibility_;
  std::vector<RouteNode> nodes_;
  std::unordered_map<TangentCircle, NodeIndex, CircleHash, SameCircle> nodes_on_circle_;
  std::priority_queue<QueueEntry> queue_;
};

}  // namespace

std::vector<Arrival> find_shortest_route(const Obstacles& obstacles, Point start, Point goal,
                                         const std::function<bool(std::size_t)>& should_continue) {
  return RouteSearch(obstacles, start, goal).run(should_continue);
}

}  // namespace linepick
