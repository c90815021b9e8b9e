// Cuts out the parts of lines that lie on top of other lines.
//
// This is one of the repairs of the Fix command (fix.cpp), which repeats them in rounds.
// `find_doubled_lines` has already found each doubled part, and chosen the *keeper*: the line that
// stays and covers it. This walks along each doubled line and keeps what lies between those parts.
// It records the cuts, so that a later repair can close any gap that they open. A keeper that is
// not an exact copy is marked as a *substitute*, which limits how far later repairs may move it.
// Apart from the tests in `is_a_loose_copy`, the cost is linear in the number of doubled parts.
//
// `distances.gap` is the tolerance within which an end is taken to be meant to meet a line. Lines
// count as doubled within `distances.doubled()`, which is smaller.
#include <algorithm>
#include <unordered_set>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

class DoubleRemover {
 public:
  DoubleRemover(WorkingCopy& work, CheckDistances distances, CutPoints& cuts)
      : work_(work), drawing_(work.drawing()), distances_(distances), cuts_(cuts) {}

  // `doubles` are all the doubled parts of one line, in order along it.
  void drop(std::span<const DoubledLine> doubles) {
    const SegmentId id = doubles.front().id;
    const Line line = extract_line(drawing_, id);
    if (work_.is_replaced(id) || is_a_loose_copy(line, doubles)) return;
    Chain kept;
    PointOnLine reached{0, line.segment.a};
    const DoubledLine* last = nullptr;
    const auto keep_up_to = [&](PointOnLine end) {
      append_parts(line, std::array{LinePart{reached, end}}, work_.unit(), kept);
    };
    for (const DoubledLine& doubled : doubles) {
      // A keeper that is itself being cut may no longer cover this part. The next round decides.
      if ((work_.is_replaced(doubled.keeper) && !doubled.where.exact) ||
          doubled.where.part.to <= reached.t)
        continue;
      if (doubled.where.part.from > reached.t)
        keep_up_to(cut_at(line, doubled, doubled.where.part.from));
      reached = cut_at(line, doubled, doubled.where.part.to);
      keepers_.insert(doubled.keeper);
      if (!doubled.where.exact || work_.is_substitute(id)) work_.mark_as_substitute(doubled.keeper);
      last = &doubled;
    }
    if (last == nullptr) return;
    if (reached.t < 1) keep_up_to({1, line.segment.b});
    std::erase_if(kept, std::not_fn(&Line::has_length));
    if (kept.empty()) dropped_.push_back(*last);
    // `cut_at` has recorded every cut but one at the line's very start.
    if (kept.empty() || kept.front().segment.a != line.segment.a) record_cut(line.segment.a);
    work_.replace_doubled(id, std::move(kept));
  }

  // Some programs export a line as a thin filled outline. Once one long side has been removed as a
  // double of the other, this removes the *stubs*: the short sides at its ends.
  void drop_stubs() {
    for (const DoubledLine& doubled : dropped_) {
      for (const End end : both_ends) {
        for (SegmentId id = next_line(doubled.id, end); is_a_stub(id, doubled.keeper);
             id = next_line(id, end)) {
          record_cut(extract_line(drawing_, id).segment.at(end));
          work_.mark_as_substitute(doubled.keeper);
          work_.replace_doubled(id, {});
        }
      }
    }
  }

 private:
  void record_cut(Point point) { cuts_.emplace(point.x, point.y); }

  // Records a cut of the line at `t`, and returns its place. That is the keeper's own end if the
  // two differ only by rounding, so that the lines then meet exactly.
  PointOnLine cut_at(const Line& line, const DoubledLine& doubled, double t) {
    const Segment keeper = extract_line(drawing_, doubled.keeper).segment;
    Point place = line.at(t);
    const Point end = distance(keeper.a, place) < distance(keeper.b, place) ? keeper.a : keeper.b;
    if (doubled.where.exact && t < 1 &&
        distance(end, place) <= doubled.where.apart + 4 * rounding_error_of(line.span(0)))
      place = end;
    record_cut(place);
    return {t, place};
  }

  // Whether this curve stays within `distances_.gap` of other lines from end to end, but is too far
  // from them over much of its length to count as doubled. Cutting out only its doubled parts would
  // leave it in many fragments, so it is left whole.
  bool is_a_loose_copy(const Line& line, std::span<const DoubledLine> doubles) const {
    if (!line.curve || std::ranges::all_of(
                           doubles, [](const DoubledLine& doubled) { return doubled.where.exact; }))
      return false;
    double undoubled_length = 0;
    for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
      const CurveSpan span = line.span(index);
      const double away = distance_to_others(line, span.at(0.5));
      if (away > distances_.gap) return false;
      if (away > distances_.doubled()) undoubled_length += length(span.chord);
    }
    return undoubled_length > 10 * distances_.gap;
  }

  // Returns the distance to the nearest other line that can cover this one. Any result above
  // `distances_.gap` means only that there is none so near.
  double distance_to_others(const Line& line, Point point) const {
    const double reach = distances_.gap + largest_sag(drawing_);
    double nearest = infinity;
    work_.document().index().search_near(point, reach, [&](SegmentId id) {
      if (can_cover(drawing_, drawing_[id], line.segment) &&
          first_segment_of_line(drawing_, id) != line.id)
        nearest = std::min(nearest, span_of(drawing_, id).nearest(point).distance);
      return reach;
    });
    return nearest;
  }

  // Returns the line that continues the path from that end of this one, or `no_segment`.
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
           can_cover(drawing_, drawing_[keeper], stub.segment) && is_near(0) && is_near(0.5) &&
           is_near(1);
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  CutPoints& cuts_;
  std::unordered_set<SegmentId> keepers_;
  std::vector<DoubledLine> dropped_;  // one for each line that has been removed entirely
};

}  // namespace

void drop_doubles(WorkingCopy& work, std::span<const DoubledLine> doubles, CheckDistances distances,
                  CutPoints& cuts) {
  DoubleRemover remover(work, distances, cuts);
  while (!doubles.empty()) {
    const auto others = std::ranges::find_if(
        doubles, [&](const DoubledLine& doubled) { return doubled.id != doubles.front().id; });
    remover.drop({doubles.begin(), others});
    doubles = {others, doubles.end()};
  }
  remover.drop_stubs();
}

}  // namespace linepick
