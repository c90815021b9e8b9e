#include <linepick/query/route/route_search.hpp>

#include <queue>
#include <unordered_map>
#include <utility>
#include <variant>

#include <linepick/query/route/visibility.hpp>

namespace linepick {
namespace {

using BendIndex = std::uint32_t;
constexpr BendIndex no_bend = UINT32_MAX;

// An arrival that has been reached, and from which the way may go on.
struct Bend {
  Arrival arrival;
  double travelled;
  double free_turn;
  BendIndex previous;
  BendIndex next_on_circle = no_bend;
};

// A run to try, or a slice to look through.
struct Lead {
  double shortest_way;  // to the goal through it, at best
  BendIndex from;
  std::variant<Arrival, FanSlice> what;

  bool operator<(const Lead& other) const { return shortest_way > other.shortest_way; }
};

// These two take a pivot for its circle, whichever way it is gone round.
struct CircleHash {
  std::size_t operator()(const Pivot& pivot) const {
    return std::hash<double>{}(pivot.centre.x * std::numbers::pi + pivot.centre.y);
  }
};
struct SameCircle {
  bool operator()(const Pivot& one, const Pivot& other) const {
    return one.centre == other.centre && std::abs(one.radius) == std::abs(other.radius);
  }
};

// To where another stands on the same circle.
double turn_to(const Arrival& arrival, const Arrival& other) {
  return arrival.turn_to(other.heading * (arrival.pivot.side() * other.pivot.side()));
}

class WaySearch {
 public:
  WaySearch(const Obstacles& obstacles, Point start, Point goal)
      : obstacles_(obstacles), goal_(goal), lookout_(obstacles) {
    go_on_from({{{start}, {1, 0}}, 0, whole_turn, no_bend});
  }

  std::vector<Arrival> run(const std::function<bool(std::size_t)>& is_worth_going_on) {
    for (std::size_t count = 1, asked_at = 0; !leads_.empty(); ++count) {
      if (count % 256 == 0 || obstacles_.looks > asked_at + 16'384) {
        if (!is_worth_going_on(bends_.size())) break;
        asked_at = obstacles_.looks;
      }
      const Lead lead = leads_.top();
      leads_.pop();
      if (const auto* slice = std::get_if<FanSlice>(&lead.what)) {
        lookout_.look_through(*slice);
        take_leads(lead.from);
        continue;
      }
      const auto& arrival = std::get<Arrival>(lead.what);
      const double travelled = travel_to(bends_[lead.from], arrival);
      if (is_overtaken(arrival, travelled)) continue;
      const bool is_at_goal = arrival.pivot.radius == 0;
      const double turn = is_at_goal ? whole_turn : turn_worth_taking(arrival, travelled);
      // The run is tried last, since it may be long.
      if (turn == 0 ||
          !obstacles_.lets_through(departure(bends_[lead.from], arrival), arrival.place()))
        continue;
      if (is_at_goal) return way_through(lead.from, arrival);
      go_on_from({arrival, travelled, turn, lead.from});
    }
    return {};
  }

 private:
  static Point departure(const Bend& from, const Arrival& to) {
    return from.arrival.pivot.contact(to.heading);
  }

  static double travel_to(const Bend& from, const Arrival& to) {
    return from.travelled + std::abs(from.arrival.pivot.radius) * from.arrival.turn_to(to.heading) +
           distance(departure(from, to), to.place());
  }

  BendIndex first_bend_on(const Pivot& pivot) const {
    const auto found = bends_on_.find(pivot);
    return found == bends_on_.end() ? no_bend : found->second;
  }

  double doubt_in(double travelled) const { return 4 * obstacles_.leeway + 1e-14 * travelled; }

  // Whether an earlier bend gets there sooner. One that goes the other way round must be truly
  // sooner, since it does not stand in for this one.
  bool is_overtaken(const Arrival& arrival, double travelled) const {
    for (BendIndex i = first_bend_on(arrival.pivot); i != no_bend; i = bends_[i].next_on_circle) {
      const Bend& bend = bends_[i];
      const double turn = turn_to(bend.arrival, arrival);
      const double lead = travelled - bend.travelled - std::abs(arrival.pivot.radius) * turn;
      const double same_way = bend.arrival.pivot.side() * arrival.pivot.side();
      if (turn <= bend.free_turn && lead >= -same_way * doubt_in(travelled)) return true;
    }
    return false;
  }

  // Up to a wall, or to where an earlier bend has the shorter way. 0 if one has even to here.
  double turn_worth_taking(const Arrival& arrival, double travelled) const {
    const double free = obstacles_.free_turn(arrival);
    double worth = free;
    for (BendIndex i = first_bend_on(arrival.pivot); i != no_bend; i = bends_[i].next_on_circle) {
      const double turn = turn_to(arrival, bends_[i].arrival);
      const double arc = std::abs(arrival.pivot.radius) * turn;
      const double lead = travelled - bends_[i].travelled - doubt_in(travelled);
      if (turn > free) continue;
      if (lead > arc) return 0;
      if (lead > -arc) worth = std::min(worth, turn);
    }
    return worth;
  }

  void go_on_from(Bend bend) {
    const auto index = static_cast<BendIndex>(bends_.size());
    const Pivot& pivot = bend.arrival.pivot;
    if (pivot.radius != 0)
      bend.next_on_circle =
          std::exchange(bends_on_.try_emplace(pivot, no_bend).first->second, index);
    bends_.push_back(bend);

    lookout_.open_fan(bend.arrival, bend.free_turn);
    const Point along = tangent_heading(goal_ - pivot.centre, -pivot.radius);
    if (distance(goal_, pivot.centre) > std::abs(pivot.radius) &&
        bend.arrival.turn_to(along) <= bend.free_turn)
      lookout_.arrivals.push_back({{goal_}, along / length(along)});
    take_leads(index);
  }

  void take_leads(BendIndex from) {
    const Bend& bend = bends_[from];
    for (const Arrival& arrival : lookout_.arrivals) {
      const double travelled = travel_to(bend, arrival);
      if (!is_overtaken(arrival, travelled))
        leads_.push({travelled + distance(arrival.place(), goal_), from, arrival});
    }
    for (const FanSlice& slice : lookout_.slices)
      leads_.push({bend.travelled + slice.shortest_way(bend.arrival.place(), goal_), from, slice});
  }

  std::vector<Arrival> way_through(BendIndex last, const Arrival& at_goal) const {
    std::vector<Arrival> way{at_goal};
    for (BendIndex i = last; bends_[i].previous != no_bend; i = bends_[i].previous)
      way.push_back(bends_[i].arrival);
    std::ranges::reverse(way);
    return way;
  }

  const Obstacles& obstacles_;
  Point goal_;
  Lookout lookout_;
  std::vector<Bend> bends_;
  std::unordered_map<Pivot, BendIndex, CircleHash, SameCircle> bends_on_;
  std::priority_queue<Lead> leads_;
};

}  // namespace

std::vector<Arrival> shortest_way(const Obstacles& obstacles, Point start, Point goal,
                                  const std::function<bool(std::size_t)>& is_worth_going_on) {
  return WaySearch(obstacles, start, goal).run(is_worth_going_on);
}

}  // namespace linepick
