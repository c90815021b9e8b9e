#include <linepick/query/mending.hpp>

#include <algorithm>
#include <unordered_map>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/joining.hpp>
#include <linepick/model/path_edit.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::detail {
namespace {

// What is to become of one line.
struct Change {
  // Where they are to be. One that must stay is set too.
  std::array<std::optional<Point>, 2> ends{};
  std::vector<Point> corners{};  // to be put into it
  bool dropped = false;

  std::optional<Point>& end_at(const Segment& segment, Point point) {
    return ends[point == segment.a ? 0 : 1];
  }
};

// The lines that one kind of search has yet to look at: at first all, and then those near a change.
class Suspects {
 public:
  void add(const Segment& changed) {
    if (!all_) changes_.push_back(changed);
  }

  std::vector<SegmentId> take(const SpatialIndex& index, double reach) {
    const std::vector<Segment> changes = std::exchange(changes_, {});
    if (std::exchange(all_, false) || changes.size() > index.size() / 4)
      return in_spatial_order(index);

    std::vector<SegmentId> ids;
    std::vector<bool> taken(index.segments().size());
    for (const Segment& changed : changes) {
      index.search_along(changed.a, changed.b, reach, [&](SegmentId id) {
        if (!taken[id]) ids.push_back(id);
        taken[id] = true;
        return true;
      });
    }
    return ids;
  }

 private:
  bool all_ = true;
  std::vector<Segment> changes_;
};

// Works on a copy of the drawing, a step at a time.
class Mender {
 public:
  explicit Mender(const Drawing& drawing) : original_(drawing), work_(drawing, 0) {}

  const Document& document() const { return work_; }

  Suspects may_repeat;
  Suspects may_fall_short;

  // Each of the next three returns whether it changed anything.

  bool drop_zero_length(std::span<const Finding> found) {
    for (const Finding& one : found) {
      if (editable(one.id) && !is_dot(drawing(), one.id)) changes_[one.id].dropped = true;
    }
    return apply_changes();
  }

  bool drop_duplicates(std::span<const Finding> found) {
    for (const Finding& one : found) {
      if (!editable(one.id)) continue;
      const Segment& line = drawing()[one.id];
      Change& change = changes_[one.id];
      if (one.from == line.a && one.to == line.b) {
        change.dropped = true;
      } else if (one.from == line.a) {
        change.ends[0] = one.to;
      } else {
        change.ends[1] = one.from;
      }
    }
    return apply_changes();
  }

  bool close_gaps(std::span<const Finding> found) {
    for (const Finding& gap : found) {
      if (!editable(gap.id)) continue;
      Change& change = changes_[gap.id];
      std::optional<Point>& end = change.end_at(drawing()[gap.id], gap.from);
      // A short line must not shrink to nothing.
      if (end || std::ranges::count(change.ends, gap.to) > 0) continue;

      const Segment& other = drawing()[gap.other];
      if (gap.to == other.a || gap.to == other.b) {
        std::optional<Point>& target = changes_[gap.other].end_at(other, gap.to);
        if (target.value_or(gap.to) != gap.to)
          continue;  // it has gone; the next round will see where
        target = gap.to;
      } else if (editable(gap.other)) {
        changes_[gap.other].corners.push_back(gap.to);
      }
      end = gap.to;
    }
    return apply_changes();
  }

  void join(std::vector<SegmentId> ids) {
    std::erase_if(ids, [this](SegmentId id) { return !editable(id); });
    work_.submit(join_paths(drawing(), ids, Colors::same));
  }

  // All the steps as one.
  Edit finish() const {
    Edit edit{"Fix"};
    for (SegmentId id = 0; id < drawing().id_limit(); ++id) {
      if (drawing()[id] != (id < original_.id_limit() ? original_[id] : absent_segment))
        edit.set(id, drawing()[id]);
    }
    return edit;
  }

 private:
  const Drawing& drawing() const { return work_.drawing(); }
  bool editable(SegmentId id) const {
    return drawing().contains(id) && drawing().layer_of(id).editable();
  }

  void append_changed(Chain& chain, SegmentId id, Change& change) const {
    if (change.dropped) return;
    const Segment& old = drawing()[id];
    std::ranges::sort(change.corners, {}, [&](Point corner) { return project(old, corner).t; });
    change.corners.push_back(change.ends[1].value_or(old.b));

    const std::size_t first = chain.size();
    Point from = change.ends[0].value_or(old.a);
    for (const Point to : change.corners) {
      if (to == from) continue;
      chain.push_back({chain.size() == first ? id : no_segment,
                       {from, to, old.style, old.order, old.path, old.layer, true, true}});
      from = to;
    }
    if (chain.size() == first) return;
    chain[first].segment.joined_a = old.joined_a;
    chain.back().segment.joined_b = old.joined_b;
  }

  bool apply_changes() {
    std::vector<SegmentId> ids;
    ids.reserve(changes_.size());
    for (const auto& [id, change] : changes_) ids.push_back(id);
    std::ranges::sort(ids);
    for (const SegmentId id : ids) {
      may_repeat.add(drawing()[id]);
      may_fall_short.add(drawing()[id]);
    }

    PathEdit edit(drawing(), "");
    for (const Stretch path : paths_of(drawing(), ids)) {
      Chain chain;
      for (const SegmentId id : drawing().ids_in(path)) {
        const auto change = changes_.find(id);
        change == changes_.end() ? chain.push_back({id, drawing()[id]})
                                 : append_changed(chain, id, change->second);
      }
      edit.replace(path, std::move(chain));
    }
    changes_.clear();
    return work_.submit(std::move(edit).finish());
  }

  const Drawing& original_;
  Document work_;
  std::unordered_map<SegmentId, Change> changes_;
};

}  // namespace

Edit fix_all(const Drawing& drawing, double gap, const Progress& progress) {
  // One fix can bring another to light. Each leaves fewer loose ends or less line, so a few rounds
  // do.
  constexpr int most_rounds = 64;
  Mender mender(drawing);
  const Document& work = mender.document();
  double share = 1;
  const auto next_stage = [&] {
    share *= 0.75;
    return stage(progress, 1 - share / 0.75, 1 - share);
  };

  mender.drop_zero_length(find_zero_length(drawing));
  // A line moves by up to the gap, and an end is judged by what lies within twice that.
  const double reach = 3 * gap;
  for (int round = 0; round < most_rounds; ++round) {
    if (mender.drop_duplicates(
            find_duplicates(work, mender.may_repeat.take(work.index(), reach), gap, next_stage())))
      continue;
    if (!mender.close_gaps(
            find_gaps(work, mender.may_fall_short.take(work.index(), reach), gap, next_stage())))
      break;
  }
  mender.join(work.drawing().visible_ids());
  return mender.finish();
}

Edit fix(const Drawing& drawing, const Findings& findings) {
  Mender mender(drawing);
  mender.drop_zero_length(findings.zero_length);
  mender.drop_duplicates(findings.duplicates);
  mender.close_gaps(findings.gaps);

  std::vector<SegmentId> named;
  for (const Finding& gap : findings.gaps) named.insert(named.end(), {gap.id, gap.other});
  mender.join(std::move(named));
  return mender.finish();
}

}  // namespace linepick::detail
