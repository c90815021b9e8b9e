#include <algorithm>
#include <unordered_set>

#include <linepick/edit/fix/rounds.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/joints.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

class Dropper {
 public:
  Dropper(WorkingCopy& work, CheckDistances distances, Cuts& cuts)
      : work_(work), drawing_(work.drawing()), distances_(distances), cuts_(cuts) {}

  // All of one line's.
  void drop(std::span<const DoubledLine> doubles) {
    const SegmentId id = doubles.front().id;
    if (work_.is_replaced(id)) return;
    const Segment& line = drawing_[id];
    std::vector<Segment> left;
    Segment rest = line;
    double reached = 0;
    const DoubledLine* last = nullptr;
    for (const DoubledLine& one : doubles) {
      // What a keeper has left after this round is for the next to see.
      if ((work_.is_replaced(one.keeper) && !one.where.exact) || one.where.part.to <= reached)
        continue;
      if (one.where.part.from > reached) {
        left.push_back(rest);
        left.back().b = cut(one, one.where.part.from);
        left.back().joined_b = false;
      }
      reached = one.where.part.to;
      rest.a = cut(one, reached);
      rest.joined_a = false;
      keepers_.insert(one.keeper);
      if (!one.where.exact || work_.stands_in(id)) work_.let_stand_in(one.keeper);
      last = &one;
    }
    if (last == nullptr) return;
    if (reached < 1) left.push_back(rest);
    std::erase_if(left, [](const Segment& piece) { return piece.a == piece.b; });
    if (left.empty()) dropped_.push_back(*last);
    if (left.empty() || left.front().a != line.a) note_cut(line.a);
    work_.replace(id, std::move(left));
  }

  // A line that was saved as a thin filled shape leaves the shape's two short sides.
  void drop_stubs() {
    for (const DoubledLine& one : dropped_) {
      for (const End end : {End::a, End::b}) {
        for (SegmentId id = neighbour(drawing_, one.id, end); is_a_stub(id, one.keeper);
             id = neighbour(drawing_, id, end)) {
          note_cut(drawing_[id].at(end));
          work_.let_stand_in(one.keeper);
          work_.replace(id, {});
        }
      }
    }
  }

 private:
  void note_cut(Point point) { cuts_.emplace(point.x, point.y); }

  // The keeper's own end, where that is the same place but for rounding.
  Point cut(const DoubledLine& one, double t) {
    const Segment& line = drawing_[one.id];
    const Segment& keeper = drawing_[one.keeper];
    Point place = lerp(line.a, line.b, t);
    const Point end = distance(keeper.a, place) < distance(keeper.b, place) ? keeper.a : keeper.b;
    if (one.where.exact && t < 1 && distance(end, place) <= one.where.apart + 4 * rounding_of(line))
      place = end;
    note_cut(place);
    return place;
  }

  bool is_a_stub(SegmentId id, SegmentId keeper_id) const {
    if (id == no_segment || work_.is_replaced(id) || keepers_.contains(id)) return false;
    const Segment& stub = drawing_[id];
    const Segment& keeper = drawing_[keeper_id];
    return length(stub) > 0 && length(stub) <= 2 * distances_.doubled() && same_pen(stub, keeper) &&
           breadth(stub) <= breadth(keeper) && is_all_within(stub, keeper, distances_.doubled());
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  Cuts& cuts_;
  std::unordered_set<SegmentId> keepers_;
  std::vector<DoubledLine> dropped_;
};

}  // namespace

void drop_doubles(WorkingCopy& work, std::span<const DoubledLine> doubles, CheckDistances distances,
                  Cuts& cuts) {
  Dropper dropper(work, distances, cuts);
  while (!doubles.empty()) {
    const auto others = std::ranges::find_if(
        doubles, [&](const DoubledLine& one) { return one.id != doubles.front().id; });
    dropper.drop({doubles.begin(), others});
    doubles = {others, doubles.end()};
  }
  dropper.drop_stubs();
}

}  // namespace linepick::detail
