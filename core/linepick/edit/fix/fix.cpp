// One fix can bring another to light, so Fix goes round until a look at the whole drawing finds
// nothing more to do. That look is all that a second run would be.
#include <linepick/edit/fix/fix.hpp>

#include <algorithm>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/check/check.hpp>
#include <linepick/query/check/loose_ends.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

// Each round leaves fewer loose ends or less line, so a few do.
constexpr int most_rounds = 200;

// Absent where it is as quick to look at all: long lines may each cross most of the others.
std::optional<std::vector<SegmentId>> lines_near(std::span<const Segment> changes,
                                                 const SpatialIndex& index, double reach) {
  if (changes.size() > index.size() / 4) return std::nullopt;
  std::vector<SegmentId> ids;
  std::vector<bool> taken(index.segments().size());
  std::size_t visits_left = 4 * index.size();
  const auto take = [&](SegmentId id) {
    if (!taken[id]) ids.push_back(id);
    taken[id] = true;
    return --visits_left > 0;
  };
  for (const Segment& changed : changes) {
    if (!index.search_along(changed.a, changed.b, reach, std::cref(take))) return std::nullopt;
  }
  return ids;
}

// The lines that one kind of search has yet to look at: all, or else those near a change.
class Suspects {
 public:
  // Whether the last look was at all of the drawing as it is now.
  bool cleared(const WorkingCopy& work) const { return saw_all_at_ == work.document().revision(); }
  void suspect_all() { all_ = true; }

  std::vector<SegmentId> take(const WorkingCopy& work, double reach) {
    const SpatialIndex& index = work.document().index();
    const auto changes = work.changes().subspan(std::exchange(seen_, work.changes().size()));
    if (auto near = std::exchange(all_, false) ? std::nullopt : lines_near(changes, index, reach))
      return std::move(*near);
    saw_all_at_ = work.document().revision();
    return index.ids_in_spatial_order();
  }

 private:
  bool all_ = true;
  std::size_t seen_ = 0;
  std::optional<std::uint64_t> saw_all_at_;
};

class Mender {
 public:
  Mender(const Drawing& drawing, double gap, Faults faults, const Progress& progress,
         const Finding* only = nullptr)
      : work_(drawing), distances_{gap}, faults_(faults), progress_(progress), only_(only) {}

  Edit run() && {
    for (int round = 0; round < most_rounds; ++round) {
      if (drop_zero_length() || drop_doubles() || close_cuts() || restore() || close_gaps() ||
          join())
        continue;
      if (may_be_doubled_.cleared(work_) && may_fall_short_.cleared(work_)) break;
      may_be_doubled_.suspect_all();
      may_fall_short_.suspect_all();
    }
    restore();
    return work_.finish();
  }

 private:
  // A line moves by up to the gap, and an end is judged by what lies within twice that.
  double reach() const { return 3 * distances_.gap + 2 * largest_sag(work_.drawing()); }

  Progress next_stage() {
    share_left_ *= 0.8;
    return stage(progress_, 1 - share_left_ / 0.8, 1 - share_left_);
  }

  bool wanted(Fault fault, SegmentId id) const {
    return faults_.has(fault) && work_.editable(id) &&
           (only_ == nullptr || first_segment_of_line(work_.original(), only_->id) == id);
  }

  // Each of these returns whether it changed anything.

  bool drop_zero_length() {
    const Drawing& drawing = work_.drawing();
    for (const SegmentId id : drawing.paint_order()) {
      if (length(drawing[id]) == 0 && curve_at(drawing, id) == nullptr &&
          wanted(Fault::zero_length, id) && !is_dot(drawing, id))
        work_.replace(id, {});
    }
    return work_.apply();
  }

  bool drop_doubles() {
    const std::vector<SegmentId> ids = may_be_doubled_.take(work_, reach());
    if (!faults_.has(Fault::duplicate)) return false;
    std::vector<DoubledLine> doubles =
        find_doubled_lines(work_.document(), ids, distances_, Pens::same, next_stage());
    std::erase_if(doubles,
                  [this](const DoubledLine& one) { return !wanted(Fault::duplicate, one.id); });
    linepick::drop_doubles(work_, doubles, distances_, cuts_);
    return work_.apply();
  }

  // An end that Fix itself has left beside a line is put on it, whatever else was asked for.
  bool close_cuts() {
    std::vector<SegmentId> ids;
    for (const auto& [x, y] : cuts_) {
      for (const SegmentEnd end : ends_at(work_.document().index(), {x, y})) ids.push_back(end.id);
    }
    std::vector<Finding> gaps = find_loose_ends(work_.document(), ids, distances_, {}).gaps;
    std::erase_if(gaps, [this](const Finding& gap) {
      return !is_fixable(gap.fault) || !work_.editable(gap.id) ||
             !cuts_.contains({gap.from.x, gap.from.y}) || gap.size() > 1.5 * distances_.doubled();
    });
    cuts_.clear();
    for (const Finding& gap : gaps) cuts_.emplace(gap.from.x, gap.from.y);
    linepick::close_gaps(work_, gaps, distances_, distances_.doubled());
    return work_.apply();
  }

  // Until a gap has been closed, no ink has had a reason to move.
  bool restore() {
    const auto changes =
        work_.changes().subspan(std::exchange(restored_at_, work_.changes().size()));
    if (changes.empty()) return false;
    const Drawing& original = work_.original();
    auto near = lines_near(changes, work_.original_index(), reach() + 2 * largest_sag(original));
    if (near) {
      for (SegmentId& id : *near) id = first_segment_of_line(original, id);
      original.sort_by_paint_order(*near);
      near->erase(std::ranges::unique(*near).begin(), near->end());
    }
    restore_lost_ink(work_, near ? std::span<const SegmentId>(*near) : original.paint_order(),
                     has_closed_gaps_ ? distances_.gap : distances_.doubled(), cuts_, next_stage());
    return work_.apply();
  }

  bool close_gaps() {
    const std::vector<SegmentId> ids = may_fall_short_.take(work_, reach());
    if (!faults_.has(Fault::gap) && !faults_.has(Fault::near_miss)) return false;
    std::vector<Finding> gaps =
        find_loose_ends(work_.document(), ids, distances_, next_stage()).gaps;
    std::erase_if(gaps, [this](const Finding& gap) {
      if (!is_fixable(gap.fault) || !faults_.has(gap.fault) || !work_.editable(gap.id)) return true;
      return only_ != nullptr && gap.from != only_->from &&
             (gap.from != only_->to || gap.to != only_->from);
    });
    linepick::close_gaps(work_, gaps, distances_, distances_.gap);
    const bool closed = work_.apply();
    has_closed_gaps_ = has_closed_gaps_ || closed;
    return closed;
  }

  bool join() {
    if (!faults_.has(Fault::unjoined)) return false;
    std::vector<SegmentId> ids =
        only_ != nullptr ? std::vector{first_segment_of_line(work_.original(), only_->id),
                                       first_segment_of_line(work_.original(), only_->other)}
                         : work_.drawing().visible_ids();
    std::erase_if(ids, [this](SegmentId id) { return !work_.editable(id); });
    return work_.submit(join_paths(work_.drawing(), ids, ink_join_key(distances_.gap)));
  }

  WorkingCopy work_;
  CheckDistances distances_;
  Faults faults_;
  const Progress& progress_;
  const Finding* only_;

  Suspects may_be_doubled_;
  Suspects may_fall_short_;
  LineCuts cuts_;
  std::size_t restored_at_ = 0;
  bool has_closed_gaps_ = false;
  double share_left_ = 1;
};

}  // namespace

Edit fix_all(const Drawing& drawing, double gap, Faults faults, const Progress& progress) {
  return Mender(drawing, gap, faults, progress).run();
}

Edit fix_one(const Drawing& drawing, double gap, const Finding& finding, const Progress& progress) {
  Faults faults{finding.fault};
  if (finding.fault == Fault::gap) faults.set(Fault::unjoined, true);
  return Mender(drawing, gap, faults, progress, &finding).run();
}

}  // namespace linepick
