// Fix iterates to a fixed point, because one repair can uncover or cause another fault.
//
// It works in rounds on a copy of the drawing. Each round tries these repairs in order, and ends as
// soon as one of them changes something:
//
//   1. Remove the lines that have no length and leave no mark.
//   2. Cut out the doubled parts of lines.
//   3. Close the small gaps that Fix's own cuts have opened.
//   4. Restore any original ink that is no longer covered. Each repair moves ink only a little, but
//      several can add up to more than Fix promises.
//   5. Close gaps and near misses.
//   6. Join lines that touch into paths.
//
// The first searches for doubles and for gaps cover the whole drawing, and later ones only the
// lines near a change. Fix stops when a search of the whole drawing leads to no change. A second
// run would make just that search, and so would change nothing. A round that searches everything
// costs about as much as Check, and few such rounds are usually needed.
#include <linepick/edit/fix/fix.hpp>

#include <algorithm>
#include <functional>
#include <utility>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/check/check.hpp>
#include <linepick/query/check/loose_ends.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

// This is only a safeguard against repairs that undo each other for ever.
constexpr int max_rounds = 200;

// Returns the segments within `reach` of the changes, or nothing if it would be as quick to examine
// the whole drawing. That can be so even with few changes, if long lines cross most of the others.
std::optional<std::vector<SegmentId>> segments_near(std::span<const Segment> changes,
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

// Tracks which lines one kind of search has yet to examine: all of them, or those near a change.
class Worklist {
 public:
  // Whether the drawing is unchanged since a search last covered all of it.
  bool is_all_examined(const WorkingCopy& work) const {
    return all_examined_at_ == work.document().revision();
  }
  void add_all() { has_all_ = true; }

  // Returns the segments to examine, which from then on count as examined.
  std::vector<SegmentId> take(const WorkingCopy& work, double reach) {
    const SpatialIndex& index = work.document().index();
    const auto changes = work.changes().subspan(std::exchange(seen_, work.changes().size()));
    if (!std::exchange(has_all_, false)) {
      if (auto near = segments_near(changes, index, reach)) return std::move(*near);
    }
    all_examined_at_ = work.document().revision();
    return index.ids_in_spatial_order();
  }

 private:
  bool has_all_ = true;
  std::size_t seen_ = 0;  // how many of the working copy's changes have been taken
  std::optional<std::uint64_t> all_examined_at_;
};

class Fixer {
 public:
  // If `only` is not null, just that finding is repaired.
  Fixer(const Drawing& drawing, double gap, Faults faults, const Progress& progress,
        const Finding* only = nullptr)
      : work_(drawing), distances_{gap}, faults_(faults), progress_(progress), only_(only) {}

  Edit run() && {
    for (int round = 0; round < max_rounds; ++round) {
      if (fix_zero_lengths() || fix_doubles() || fix_own_cuts() || fix_lost_ink() || fix_gaps() ||
          fix_unjoined())
        continue;
      if (double_worklist_.is_all_examined(work_) && gap_worklist_.is_all_examined(work_)) break;
      double_worklist_.add_all();
      gap_worklist_.add_all();
    }
    fix_lost_ink();
    return work_.finish();
  }

 private:
  // How far from a change a new fault can appear. A line moves by up to `distances_.gap`, and
  // whether an end is loose depends on the lines within twice that distance of it.
  double reach() const { return 3 * distances_.gap + 2 * largest_sag(work_.drawing()); }

  // The number of searches is not known in advance, so each takes a fifth of the progress that is
  // left.
  Progress next_stage() {
    share_left_ *= 0.8;
    return stage(progress_, 1 - share_left_ / 0.8, 1 - share_left_);
  }

  bool editable(SegmentId id) const {
    return is_editable(work_.drawing(), id) && !is_boundary(work_.drawing(), id);
  }

  bool is_wanted(Fault fault, SegmentId id) const {
    return faults_.has(fault) && editable(id) &&
           (only_ == nullptr || first_segment_of_line(work_.original(), only_->id) == id);
  }

  // Each of these returns whether it changed anything.

  bool fix_zero_lengths() {
    const Drawing& drawing = work_.drawing();
    for (const SegmentId id : drawing.paint_order()) {
      if (length(drawing[id]) == 0 && curve_at(drawing, id) == nullptr &&
          is_wanted(Fault::zero_length, id) && !is_dot(drawing, id))
        work_.replace(id, {});
    }
    return work_.apply();
  }

  bool fix_doubles() {
    const std::vector<SegmentId> ids = double_worklist_.take(work_, reach());
    if (!faults_.has(Fault::duplicate)) return false;
    std::vector<DoubledLine> doubles =
        find_doubled_lines(work_.document(), ids, distances_, Pens::same, next_stage());
    std::erase_if(doubles,
                  [this](const DoubledLine& one) { return !is_wanted(Fault::duplicate, one.id); });
    drop_doubles(work_, doubles, distances_, cuts_);
    return work_.apply();
  }

  // Cutting out a double can leave an end just beside the line that was kept. Fix caused that gap,
  // so it closes it even if the user did not ask for gaps to be closed. A gap much wider than
  // `distances_.doubled()` cannot have come from a cut, and is left.
  bool fix_own_cuts() {
    std::vector<SegmentId> ids;
    for (const auto& [x, y] : cuts_) {
      for (const SegmentEnd end : ends_at(work_.document().index(), {x, y})) ids.push_back(end.id);
    }
    std::vector<Finding> gaps = find_loose_ends(work_.document(), ids, distances_, {}).gaps;
    std::erase_if(gaps, [this](const Finding& gap) {
      return !is_fixable(gap.fault) || !editable(gap.id) ||
             !cuts_.contains({gap.from.x, gap.from.y}) || gap.size() > 1.5 * distances_.doubled();
    });
    // A gap that cannot be closed in this round is tried again in the next.
    cuts_.clear();
    for (const Finding& gap : gaps) cuts_.emplace(gap.from.x, gap.from.y);
    close_gaps(work_, gaps, distances_, distances_.doubled());
    return work_.apply();
  }

  // Only closing a gap may move ink by the whole of `distances_.gap`. Until a gap has been closed,
  // the tighter limit for removing doubles applies.
  bool fix_lost_ink() {
    const auto changes =
        work_.changes().subspan(std::exchange(restored_at_, work_.changes().size()));
    if (changes.empty()) return false;
    const Drawing& original = work_.original();
    auto near = segments_near(changes, work_.original_index(), reach() + 2 * largest_sag(original));
    if (near) {
      for (SegmentId& id : *near) id = first_segment_of_line(original, id);
      original.sort_by_paint_order(*near);
      near->erase(std::ranges::unique(*near).begin(), near->end());
    }
    restore_lost_ink(work_, near ? std::span<const SegmentId>(*near) : original.paint_order(),
                     has_closed_gaps_ ? distances_.gap : distances_.doubled(), cuts_, next_stage());
    return work_.apply();
  }

  bool fix_gaps() {
    const std::vector<SegmentId> ids = gap_worklist_.take(work_, reach());
    if (!faults_.has(Fault::gap) && !faults_.has(Fault::near_miss)) return false;
    std::vector<Finding> gaps =
        find_loose_ends(work_.document(), ids, distances_, next_stage()).gaps;
    std::erase_if(gaps, [this](const Finding& gap) {
      if (!is_fixable(gap.fault) || !faults_.has(gap.fault) || !editable(gap.id)) return true;
      // A gap between two ends is listed from both sides, and either may be the one to move.
      return only_ != nullptr && gap.from != only_->from &&
             (gap.from != only_->to || gap.to != only_->from);
    });
    close_gaps(work_, gaps, distances_, distances_.gap);
    const bool closed = work_.apply();
    has_closed_gaps_ = has_closed_gaps_ || closed;
    return closed;
  }

  bool fix_unjoined() {
    if (!faults_.has(Fault::unjoined)) return false;
    std::vector<SegmentId> ids =
        only_ != nullptr ? std::vector{first_segment_of_line(work_.original(), only_->id),
                                       first_segment_of_line(work_.original(), only_->other)}
                         : work_.drawing().visible_ids();
    std::erase_if(ids, [this](SegmentId id) { return !editable(id); });
    return work_.apply_joins(join_paths(work_.drawing(), ids, ink_join_key(distances_.gap)));
  }

  WorkingCopy work_;
  CheckDistances distances_;
  Faults faults_;
  const Progress& progress_;
  const Finding* only_;

  Worklist double_worklist_;
  Worklist gap_worklist_;
  CutPoints cuts_;
  std::size_t restored_at_ = 0;  // how many changes `fix_lost_ink` has examined
  bool has_closed_gaps_ = false;
  double share_left_ = 1;  // of the progress
};

}  // namespace

Edit fix_all(const Drawing& drawing, double gap, Faults faults, const Progress& progress) {
  return Fixer(drawing, gap, faults, progress).run();
}

Edit fix_one(const Drawing& drawing, double gap, const Finding& finding, const Progress& progress) {
  Faults faults{finding.fault};
  // Two ends that have been brought together are also joined into one path.
  if (finding.fault == Fault::gap) faults.set(Fault::unjoined, true);
  return Fixer(drawing, gap, faults, progress, &finding).run();
}

}  // namespace linepick
