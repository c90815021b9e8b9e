#include <linepick/edit/arranging/stacking.hpp>

#include <algorithm>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/query/area.hpp>

namespace linepick {
namespace {

// Returns the range of the paint order that must be rearranged. Going in the given direction, it
// runs from the first moving path to the end of the path that is to be overtaken. That is the next
// path with a segment in `near` or, if there is none, simply the next path. Returns nothing if the
// layer has no path to overtake.
std::optional<IndexRange> range_to_rearrange(const Drawing& drawing, IndexRange layer,
                                             const IdSet& moving, const IdSet& near,
                                             StackDirection direction) {
  std::optional<std::size_t> first_moving;
  std::optional<SegmentId> obstacle;
  for (std::size_t step = 0; step < layer.size(); ++step) {
    const std::size_t position =
        direction == StackDirection::up ? layer.first + step : layer.last - 1 - step;
    const SegmentId id = drawing.paint_order()[position];
    if (moving.contains(id) && !first_moving) first_moving = position;
    if (moving.contains(id) || !first_moving) continue;
    if (!obstacle || near.contains(id)) obstacle = id;
    if (near.contains(id)) break;
  }
  if (!obstacle) return std::nullopt;
  const IndexRange passed = path_of(drawing, *obstacle);
  return direction == StackDirection::up ? IndexRange{*first_moving, passed.last}
                                         : IndexRange{passed.first, *first_moving + 1};
}

}  // namespace

Edit restack_one_step(const Document& document, std::span<const SegmentId> ids,
                      StackDirection direction) {
  const Drawing& drawing = document.drawing();
  Box bounds;
  for (const SegmentId id : ids) bounds.include(true_ink_bounds(drawing, id));
  const IdSet moving(whole_paths(drawing, ids));
  const IdSet near(touched_by(document.index(), bounds));

  Edit edit{direction == StackDirection::up ? "Raise" : "Lower"};
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    const auto range = range_to_rearrange(drawing, drawing.layer_range(static_cast<LayerId>(layer)),
                                          moving, near, direction);
    if (!range) continue;

    // A segment's `order` is its sort key in the paint order. The range keeps its set of these
    // numbers, which are reassigned in the new sequence.
    const auto before = drawing.ids_in(*range);
    std::vector<SegmentId> after(before.begin(), before.end());
    std::ranges::stable_partition(after, [&](SegmentId id) {
      return moving.contains(id) == (direction == StackDirection::down);
    });
    for (std::size_t i = 0; i < after.size(); ++i)
      edit.set(after[i], drawing[after[i]]).order = drawing[before[i]].order;
  }
  return edit;
}

Edit restack_all_the_way(const Drawing& drawing, std::span<const SegmentId> ids,
                         StackDirection direction) {
  PathEdit edit(drawing, direction == StackDirection::up ? "Raise to Top" : "Lower to Bottom");
  for (const IndexRange path : paths_of(drawing, ids)) {
    const Chain chain = chain_of(drawing, path);
    const LayerId layer = chain.front().segment.layer;
    direction == StackDirection::up ? edit.put_on_top(layer, chain)
                                    : edit.put_at_bottom(layer, chain);
  }
  return std::move(edit).finish();
}

}  // namespace linepick
