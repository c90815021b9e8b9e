#include <algorithm>
#include <unordered_set>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

class Dropper {
 public:
  Dropper(WorkingCopy& work, CheckDistances distances, LineCuts& cuts)
      : work_(work), drawing_(work.drawing()), distances_(distances), cuts_(cuts) {}

  // All of one line's.
  void drop(std::span<const DoubledLine> doubles) {
    const SegmentId id = doubles.front().id;
    const Line line = extract_line(drawing_, id);
    if (work_.is_replaced(id) || is_a_loose_copy(line, doubles)) return;
    Chain left;
    Place reached{0, line.segment.a};
    const DoubledLine* last = nullptr;
    const auto keep_up_to = [&](Place end) {
      left.push_back(part_between(line, reached, end, work_.unit()));
      left.back().segment.joined_a = line.segment.joined_a && last == nullptr;
      left.back().segment.joined_b = line.segment.joined_b && end.t == 1;
    };
    for (const DoubledLine& one : doubles) {
      // What a keeper has left after this round is for the next to see.
      if ((work_.is_replaced(one.keeper) && !one.where.exact) || one.where.part.to <= reached.t)
        continue;
      if (one.where.part.from > reached.t) keep_up_to(cut(line, one, one.where.part.from));
      reached = cut(line, one, one.where.part.to);
      keepers_.insert(one.keeper);
      if (!one.where.exact || work_.stands_in(id)) work_.let_stand_in(one.keeper);
      last = &one;
    }
    if (last == nullptr) return;
    if (reached.t < 1) keep_up_to({1, line.segment.b});
    std::erase_if(left, std::not_fn(&Line::has_length));
    if (left.empty()) dropped_.push_back(*last);
    if (left.empty() || left.front().segment.a != line.segment.a) note_cut(line.segment.a);
    work_.undouble(id, std::move(left));
  }

  // A line that was saved as a thin filled shape leaves the shape's two short sides.
  void drop_stubs() {
    for (const DoubledLine& one : dropped_) {
      for (const End end : {End::a, End::b}) {
        for (SegmentId id = next_line(one.id, end); is_a_stub(id, one.keeper);
             id = next_line(id, end)) {
          note_cut(extract_line(drawing_, id).segment.at(end));
          work_.let_stand_in(one.keeper);
          work_.undouble(id, {});
        }
      }
    }
  }

 private:
  void note_cut(Point point) { cuts_.emplace(point.x, point.y); }

  // The keeper's own end, where that is the same place but for rounding.
  Place cut(const Line& line, const DoubledLine& one, double t) {
    const Segment keeper = extract_line(drawing_, one.keeper).segment;
    Point place = line.at(t);
    const Point end = distance(keeper.a, place) < distance(keeper.b, place) ? keeper.a : keeper.b;
    if (one.where.exact && t < 1 &&
        distance(end, place) <= one.where.apart + 4 * rounding_of(line.span(0)))
      place = end;
    note_cut(place);
    return {t, place};
  }

  // It stays within the gap of other lines from end to end, but is not near enough to go whole. To
  // cut out the stretches that are would leave it in shreds.
  bool is_a_loose_copy(const Line& line, std::span<const DoubledLine> doubles) const {
    if (!line.curve ||
        std::ranges::all_of(doubles, [](const DoubledLine& one) { return one.where.exact; }))
      return false;
    double apart = 0;
    for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
      const CurveSpan span = line.span(index);
      const double away = distance_to_others(line, span.at(0.5));
      if (away > distances_.gap) return false;
      if (away > distances_.doubled()) apart += length(span.chord);
    }
    return apart > 10 * distances_.gap;
  }

  // Exact up to the gap.
  double distance_to_others(const Line& line, Point point) const {
    const double reach = distances_.gap + largest_sag(drawing_);
    double nearest = infinity;
    work_.document().index().search_near(point, reach, [&](SegmentId id) {
      if (same_pen(drawing_, line.segment, drawing_[id]) &&
          breadth(drawing_[id]) >= breadth(line.segment) &&
          first_segment_of_line(drawing_, id) != line.id)
        nearest = std::min(nearest, span_of(drawing_, id).nearest(point).distance);
      return reach;
    });
    return nearest;
  }

  SegmentId next_line(SegmentId id, End end) const {
    const auto segments = segments_of_line(drawing_, id);
    const SegmentId next =
        neighbour(drawing_, end == End::a ? segments.front() : segments.back(), end);
    return next == no_segment ? next : first_segment_of_line(drawing_, next);
  }

  bool is_a_stub(SegmentId id, SegmentId keeper) const {
    if (id == no_segment || work_.is_replaced(id) || keepers_.contains(id)) return false;
    const Line stub = extract_line(drawing_, id);
    const auto is_near = [&](double t) {
      return distance_to_line(drawing_, keeper, stub.at(t)) <= distances_.doubled();
    };
    return stub.has_length() && length(stub) <= 2 * distances_.doubled() &&
           same_pen(drawing_, stub.segment, drawing_[keeper]) &&
           breadth(stub.segment) <= breadth(drawing_[keeper]) && is_near(0) && is_near(0.5) &&
           is_near(1);
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  LineCuts& cuts_;
  std::unordered_set<SegmentId> keepers_;
  std::vector<DoubledLine> dropped_;
};

}  // namespace

void drop_doubles(WorkingCopy& work, std::span<const DoubledLine> doubles, CheckDistances distances,
                  LineCuts& cuts) {
  Dropper dropper(work, distances, cuts);
  while (!doubles.empty()) {
    const auto others = std::ranges::find_if(
        doubles, [&](const DoubledLine& one) { return one.id != doubles.front().id; });
    dropper.drop({doubles.begin(), others});
    doubles = {others, doubles.end()};
  }
  dropper.drop_stubs();
}

}  // namespace linepick
