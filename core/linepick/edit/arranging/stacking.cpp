#include <linepick/edit/arranging/stacking.hpp>

#include <algorithm>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/query/area.hpp>

namespace linepick {
namespace {

// The stretch of the paint order from the hindmost moving path to the path that it is to pass: the
// next that is near, or else simply the next.
std::optional<IndexRange> stretch_to_pass(const Drawing& drawing, IndexRange layer,
                                          const IdSet& moving, const IdSet& near,
                                          StackDirection way) {
  std::optional<std::size_t> hindmost;
  std::optional<SegmentId> obstacle;
  for (std::size_t step = 0; step < layer.size(); ++step) {
    const std::size_t position =
        way == StackDirection::up ? layer.first + step : layer.last - 1 - step;
    const SegmentId id = drawing.paint_order()[position];
    if (moving.contains(id) && !hindmost) hindmost = position;
    if (moving.contains(id) || !hindmost) continue;
    if (!obstacle || near.contains(id)) obstacle = id;
    if (near.contains(id)) break;
  }
  if (!obstacle) return std::nullopt;
  const IndexRange passed = path_of(drawing, *obstacle);
  return way == StackDirection::up ? IndexRange{*hindmost, passed.last}
                                   : IndexRange{passed.first, *hindmost + 1};
}

}  // namespace

Edit restack_one_step(const Document& document, std::span<const SegmentId> ids,
                      StackDirection way) {
  const Drawing& drawing = document.drawing();
  Box bounds;
  for (const SegmentId id : ids) bounds.include(true_ink_bounds(drawing, id));
  const IdSet moving(whole_paths(drawing, ids));
  const IdSet near(touched_by(document.index(), bounds));

  Edit edit{way == StackDirection::up ? "Raise" : "Lower"};
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    const auto stretch = stretch_to_pass(drawing, drawing.layer_range(static_cast<LayerId>(layer)),
                                         moving, near, way);
    if (!stretch) continue;

    // The same order numbers are dealt out afresh.
    const auto before = drawing.ids_in(*stretch);
    std::vector<SegmentId> after(before.begin(), before.end());
    std::ranges::stable_partition(
        after, [&](SegmentId id) { return moving.contains(id) == (way == StackDirection::down); });
    for (std::size_t i = 0; i < after.size(); ++i)
      edit.set(after[i], drawing[after[i]]).order = drawing[before[i]].order;
  }
  return edit;
}

Edit restack_all_the_way(const Drawing& drawing, std::span<const SegmentId> ids,
                         StackDirection way) {
  PathEdit edit(drawing, way == StackDirection::up ? "Raise to Top" : "Lower to Bottom");
  for (const IndexRange path : paths_of(drawing, ids)) {
    const Chain chain = chain_of(drawing, drawing.ids_in(path));
    const LayerId layer = chain.front().segment.layer;
    way == StackDirection::up ? edit.put_on_top(layer, chain) : edit.put_at_bottom(layer, chain);
  }
  return std::move(edit).finish();
}

}  // namespace linepick
