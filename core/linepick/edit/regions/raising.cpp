#include <linepick/edit/regions/raising.hpp>

#include <linepick/edit/regions/covers.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

// A search that meets more neighbours than this counts as having found an overlap.
constexpr int most_neighbours = 200;

// Paths may be reversed, and are sorted by colour. Reversing one of several open paths would change
// a nonzero fill, and lines of several colours would be parted.
bool stays_in_one_piece(const Drawing& drawing, SegmentIds run) {
  const Segment& first = drawing[run.front()];
  const bool is_one_path = run.size() == 1 || same_path(first, drawing[run.back()]);
  return std::ranges::all_of(run, [&](SegmentId id) {
    return drawing[id].style.color == first.style.color && (is_one_path || drawing[id].joined_a);
  });
}

// Tests whether a fill could be raised along with its outline.
class LooseFillTest {
 public:
  LooseFillTest(const Drawing& drawing, std::span<const IndexRange> free, RaisingPlan::Scope scope)
      : drawing_(drawing), scope_(scope), is_free_(drawing.id_limit()), shapes_(drawing) {
    for (const IndexRange path : free) {
      for (const SegmentId id : drawing.ids_in(path)) is_free_[id] = true;
    }
    std::vector<SegmentId> stroked = drawing.visible_ids();
    std::erase_if(stroked, [&](SegmentId id) { return !is_stroked(drawing, id); });
    strokes_ = SpatialIndex(drawing.view(), stroked);
  }

  bool is_loose(SegmentIds run) const {
    if (!std::ranges::all_of(run, [&](SegmentId id) { return is_free_[id]; }) ||
        !stays_in_one_piece(drawing_, run))
      return false;
    const SegmentId own = run.front();
    int visits = 0;
    // What lies under the fill is no obstacle if it stays there. An earlier fill does, since this
    // one pins it. But the members of a translucent group are blended in together, so any two that
    // overlap must stay together.
    const bool is_blended_with_others = total_opacity(drawing_, group_around(drawing_, own)) < 1;
    const auto is_no_obstacle = [&](SegmentId other, bool may_rise) {
      if (are_in_one_run(drawing_, own, other)) return true;
      const bool is_out_of_reach =
          scope_ == RaisingPlan::Scope::own_layer && drawing_[other].layer != drawing_[own].layer;
      const bool is_below = paint_key(drawing_[other], other) < paint_key(drawing_[own], own);
      return ++visits <= most_neighbours &&
             (is_out_of_reach || (is_below && !may_rise && !is_blended_with_others));
    };
    const Box box = bounds_of_fill_and_markers(drawing_, run);
    return box.empty() || (shapes_.search(drawing_, box, [&](SegmentIds other) {
             return is_no_obstacle(other.front(),
                                   object_of(drawing_, other.front()).markers != nullptr);
           }) && strokes_.search_box(box, [&](SegmentId id) {
             return is_no_obstacle(id, is_free_[id]);
           }));
  }

 private:
  const Drawing& drawing_;
  RaisingPlan::Scope scope_;
  std::vector<bool> is_free_;  // by id
  ShapeIndex shapes_;
  SpatialIndex strokes_;
};

}  // namespace

RaisingPlan::RaisingPlan(const Drawing& drawing, std::vector<IndexRange> paths, Scope scope,
                         FillOrder order)
    : drawing_(drawing), order_(order), is_loose_(object_id_limit(drawing)) {
  if (!has_shapes(drawing) || order == FillOrder::may_change) {
    free_ = std::move(paths);
    return;
  }
  Covers covers(drawing, visible_fills(drawing), Covers::Kind::fills);
  for (const IndexRange path : paths) {
    const SegmentId first = drawing.ids_in(path).front();
    const std::size_t limit =
        scope == Scope::own_layer ? drawing.layer_range(drawing[first].layer).last : drawing.size();
    const bool is_under_own_fill =
        shape_at(drawing, path).strokes_under_fill && is_stroked(drawing, first);
    (is_under_own_fill || covers.hides_some_of(path, limit) ? covered_ : free_).push_back(path);
  }
  find_loose_fills(scope);
}

void RaisingPlan::find_loose_fills(Scope scope) {
  std::optional<LooseFillTest> test;
  std::size_t tested_up_to = 0;
  for (const IndexRange path : free_) {
    const SegmentId first = drawing_.ids_in(path).front();
    if (path.first < tested_up_to || fill_inside(drawing_, first) == nullptr) continue;
    if (!test) test.emplace(drawing_, free_, scope);
    const SegmentIds run = run_of(drawing_, first);
    tested_up_to = positions_of(drawing_, run).last;
    is_loose_[membership_of(drawing_, first).object] = test->is_loose(run);
  }
}

bool RaisingPlan::carries_its_fill(IndexRange path) const {
  return is_loose_[membership_of(drawing_, drawing_.ids_in(path).front()).object];
}

bool RaisingPlan::has_pinned_fill(IndexRange path) const {
  return order_ != FillOrder::may_change &&
         fill_inside(drawing_, drawing_.ids_in(path).front()) != nullptr && !carries_its_fill(path);
}

Drawing RaisingPlan::detach_pinned_fills(std::span<const IndexRange> paths) const {
  std::vector<SegmentId> ids;
  for (const IndexRange path : paths) {
    if (has_pinned_fill(path)) ids.push_back(drawing_.ids_in(path).front());
  }
  return with_fills_detached(drawing_, std::move(ids));
}

bool lies_over_a_fill_above(const Drawing& drawing, const ShapeIndex& shapes, IndexRange path,
                            LayerId layer) {
  int visits = 0;
  return !shapes.search(
      drawing, bounds_of_centre_lines(drawing, drawing.ids_in(path)), [&](SegmentIds run) {
        return ++visits <= most_neighbours && (drawing[run.front()].layer <= layer ||
                                               positions_of(drawing, run).first > path.first);
      });
}

}  // namespace linepick
