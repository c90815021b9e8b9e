#include <algorithm>

#include <linepick/edit/fix/rounds.hpp>
#include <linepick/query/joints.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

// What is to become of one line.
struct Change {
  // Where they are to be. One that must stay is set too.
  std::array<std::optional<Point>, 2> ends{};
  std::array<std::optional<Segment>, 2> bridges{};  // from an end that stays
  std::vector<Point> corners{};                     // to be put into it
};

std::size_t side_at(const Segment& line, Point end) {
  return end == line.a ? 0 : 1;
}

class Closer {
 public:
  Closer(WorkingCopy& work, CheckDistances distances, double allowance)
      : work_(work), drawing_(work.drawing()), distances_(distances), allowance_(allowance) {}

  // The last may run close beside another line.
  enum class StackDirection { move, bridge, any_bridge };

  void close(const Finding& gap, StackDirection way) {
    const Segment& line = drawing_[gap.id];
    const Segment& other = drawing_[gap.other];
    const std::size_t side = side_at(line, gap.from);
    const bool to_a_corner = gap.to == other.a || gap.to == other.b;
    // If either has gone, the next round will see where.
    if (planned_end(gap.id, gap.from) ||
        (to_a_corner && planned_end(gap.other, gap.to).value_or(gap.to) != gap.to))
      return;
    if (way == StackDirection::move ? !can_move(gap) : !can_bridge(gap, way)) return;

    Change& change = changes_[gap.id];
    change.ends[side] = way == StackDirection::move ? gap.to : gap.from;
    if (way != StackDirection::move) change.bridges[side] = bridge_over(gap);
    if (to_a_corner) {
      changes_[gap.other].ends[side_at(other, gap.to)] = gap.to;
    } else {
      changes_[gap.other].corners.push_back(gap.to);
    }
  }

  // Where the way across runs along a line, the end is tied to the nearest line instead.
  void tie_up(const Finding& gap) {
    const Segment& line = drawing_[gap.id];
    if (planned_end(gap.id, gap.from)) return;
    std::vector<Finding> ties;
    work_.document().index().search_near(gap.from, gap.size(), [&](SegmentId id) {
      const Finding tie{gap.fault, gap.id, id, gap.from,
                        nearest_on_segment(drawing_[id], gap.from)};
      if (id != gap.id && same_pen(line, drawing_[id]) && length(drawing_[id]) > 0 &&
          tie.size() <= gap.size())
        ties.push_back(tie);
      return gap.size();
    });
    std::ranges::sort(ties, {}, [this](const Finding& tie) {
      return std::pair{tie.size(), drawing_[tie.other].order};
    });
    for (const Finding& tie : ties)
      close(tie, tie.size() <= distances_.same() ? StackDirection::move : StackDirection::bridge);
  }

  void finish() {
    for (auto& [id, change] : changes_) {
      std::vector<Segment> pieces = pieces_of(drawing_[id], change);
      if (pieces != std::vector{drawing_[id]}) work_.replace(id, std::move(pieces));
    }
  }

 private:
  std::optional<Point> planned_end(SegmentId id, Point end) const {
    const auto found = changes_.find(id);
    return found == changes_.end() ? std::nullopt : found->second.ends[side_at(drawing_[id], end)];
  }

  bool is_near_home(SegmentId id, Point point) const {
    const Segment& home = work_.original()[work_.home_of(id)];
    return distance_to_segment(home, point) <= std::max(distances_.gap, rounding_of(home));
  }

  bool can_move(const Finding& gap) const {
    const Segment& line = drawing_[gap.id];
    const Point far_end = gap.from == line.a ? line.b : line.a;
    Segment moved = line;
    moved.a = planned_end(gap.id, far_end).value_or(far_end);
    moved.b = gap.to;
    // A short line must not shrink to nothing.
    if (moved.a == moved.b || !is_near_home(gap.id, gap.to)) return false;
    if (gap.size() <= distances_.same()) return true;

    const double left_behind = distance_to_segment(moved, gap.from);
    if (left_behind <= rounding_of(moved) && moved.a == far_end)
      return !doubles_a_line(bridge_over(gap), gap.id);
    if (left_behind + (work_.stands_in(gap.id) ? distances_.doubled() : 0) > allowance_)
      return false;
    return !doubles_a_line(moved, gap.id) && !carries_an_end(gap);
  }

  bool can_bridge(const Finding& gap, StackDirection way) const {
    const Segment bridge = bridge_over(gap);
    if (doubles_a_line(bridge, no_segment, way == StackDirection::any_bridge)) return false;
    return is_near_home(gap.id, gap.to) || is_near_home(gap.other, gap.from) ||
           uncovered_parts(bridge, work_.original_index(), distances_.gap).empty();
  }

  Segment bridge_over(const Finding& gap) const {
    Segment bridge = drawing_[gap.id];
    bridge.a = gap.from;
    bridge.b = gap.to;
    bridge.style.width = std::min(bridge.style.width, drawing_[gap.other].style.width);
    return bridge;
  }

  bool doubles_a_line(const Segment& line, SegmentId but, bool only_exactly = false) const {
    // A speck has no direction to speak of.
    only_exactly = only_exactly || length(line) <= distances_.doubled();
    return !work_.document().index().search_along(
        line.a, line.b, distances_.doubled(), [&](SegmentId id) {
          const auto where = id == but || !same_pen(line, drawing_[id])
                                 ? std::nullopt
                                 : doubling(line, drawing_[id], distances_);
          return !where || (only_exactly && !where->exact);
        });
  }

  // Turning the line would open a gap there.
  bool carries_an_end(const Finding& gap) const {
    const Segment& line = drawing_[gap.id];
    const Point far_end = gap.from == line.a ? line.b : line.a;
    return !work_.document().index().search_along(line.a, line.b, 0, [&](SegmentId id) {
      return id == gap.id ||
             std::ranges::none_of(std::array{drawing_[id].a, drawing_[id].b}, [&](Point end) {
               return end != far_end && end != gap.to && lies_on(line, end);
             });
    });
  }

  static std::vector<Segment> pieces_of(const Segment& old, Change& change) {
    std::ranges::sort(change.corners, {}, [&](Point corner) { return project(old, corner).t; });
    change.corners.push_back(change.ends[1].value_or(old.b));
    std::vector<Segment> pieces;
    if (auto bridge = change.bridges[0]) {
      std::swap(bridge->a, bridge->b);
      pieces.push_back(*bridge);
    }
    Point from = change.ends[0].value_or(old.a);
    for (const Point to : change.corners) {
      if (to != from)
        pieces.push_back({std::exchange(from, to), to, old.style, old.order, old.path, old.layer});
    }
    if (change.bridges[1]) pieces.push_back(*change.bridges[1]);
    for (Segment& piece : pieces) {
      piece.joined_a = &piece != &pieces.front() || old.joined_a;
      piece.joined_b = &piece != &pieces.back() || old.joined_b;
    }
    return pieces;
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  double allowance_;
  std::unordered_map<SegmentId, Change> changes_;
};

}  // namespace

void close_gaps(WorkingCopy& work, std::vector<Finding> gaps, CheckDistances distances,
                double allowance) {
  // Of a pair of ends, the one to move is that which turns its line the least.
  std::ranges::sort(gaps, {}, [&](const Finding& gap) {
    const Segment& line = work.drawing()[gap.id];
    return std::tuple{gap.size(), project(line, gap.to).distance, paint_key(line, gap.id),
                      gap.from == line.b};
  });
  Closer closer(work, distances, allowance);
  for (const Closer::StackDirection way :
       {Closer::StackDirection::move, Closer::StackDirection::bridge}) {
    for (const Finding& gap : gaps) closer.close(gap, way);
  }
  for (const Finding& gap : gaps) closer.tie_up(gap);
  for (const Finding& gap : gaps) closer.close(gap, Closer::StackDirection::any_bridge);
  closer.finish();
}

}  // namespace linepick::detail
