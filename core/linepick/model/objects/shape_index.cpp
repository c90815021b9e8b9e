#include <linepick/model/objects/shape_index.hpp>

#include <linepick/index/sorting/hilbert_order.hpp>

namespace linepick {

ShapeIndex::ShapeIndex(const Drawing& drawing) {
  struct KeyedRun {
    Entry entry;
    Box box;
    std::uint32_t key = 0;
  };
  std::vector<KeyedRun> runs;
  Box centres;
  const auto ids = has_shapes(drawing) ? drawing.paint_order() : std::span<const SegmentId>();
  for_each_run(drawing, ids, [&](std::span<const SegmentId> run) {
    if (fill_inside(drawing, run.front()) == nullptr && !object_of(drawing, run.front()).markers)
      return;
    const Box box = bounds_of_fill_and_markers(drawing, run);
    runs.push_back({{run.front(), static_cast<std::uint32_t>(run.size())}, box});
    if (!box.empty()) centres.include(box.centre());
  });

  if (!centres.empty()) {
    const detail::HilbertCurve curve(centres);
    for (KeyedRun& run : runs) run.key = run.box.empty() ? 0 : curve.key(run.box.centre());
    std::ranges::sort(runs, {}, &KeyedRun::key);
  }
  tree_ = BoxTree(runs, &KeyedRun::box);
  for (const KeyedRun& run : runs) {
    by_shape_.emplace_back(ObjectId{membership_of(drawing, run.entry.first).object},
                           static_cast<std::uint32_t>(entries_.size()));
    entries_.push_back(run.entry);
  }
  std::ranges::sort(by_shape_);
}

std::vector<ShapeIndex::BoxedRun> ShapeIndex::topmost_first(const Drawing& drawing,
                                                            const Box& area) const {
  constexpr std::size_t usual_count = 16;
  std::vector<BoxedRun> runs;
  runs.reserve(usual_count);
  tree_.search(area, [&](std::size_t index) {
    runs.push_back({run_at(drawing, index), tree_.item_box(index)});
    // These are read below, and by the caller. Fetching them now overlaps their cache misses.
    __builtin_prefetch(runs.back().ids.data());
    __builtin_prefetch(&drawing[entries_[index].first]);
    return true;
  });
  std::erase_if(runs, [&](const BoxedRun& run) { return !drawing.layer_of(run.ids[0]).visible; });
  // The runs are all views of the paint order, so a higher one has a higher address.
  std::ranges::sort(runs, std::greater(), [](const BoxedRun& run) { return run.ids.data(); });
  return runs;
}

template <class Visit>
void ShapeIndex::for_each_entry_of(std::span<const ObjectId> shapes, Visit visit) const {
  for (const ObjectId shape : shapes) {
    for (auto entry = std::ranges::lower_bound(by_shape_, std::pair{shape, std::uint32_t{0}});
         entry != by_shape_.end() && entry->first == shape; ++entry)
      visit(entry->second);
  }
}

Box ShapeIndex::bounds_of(std::span<const ObjectId> shapes) const {
  Box box;
  for_each_entry_of(shapes, [&](std::size_t index) { box.include(tree_.item_box(index)); });
  return box;
}

void ShapeIndex::refit(const Drawing& drawing, std::span<const ObjectId> shapes) {
  for_each_entry_of(shapes, [&](std::size_t index) {
    tree_.set_item_box(index, bounds_of_fill_and_markers(drawing, run_at(drawing, index)));
  });
}

}  // namespace linepick
