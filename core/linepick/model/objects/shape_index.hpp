// Finds the fills and markers that may show in an area. The index of segments cannot, since a fill
// covers places that are far from all of its edges.
//
// It is a bounding volume hierarchy over the runs (objects.hpp) that have either, sorted along a
// Hilbert curve. An edit that only moves or restyles segments refits the boxes of its runs, in
// O(log n) each. Any other edit to a shape builds the index again, in O(n).
#pragma once

#include <linepick/geometry/box_tree.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {

class ShapeIndex {
 public:
  explicit ShapeIndex(const Drawing& drawing);

  // Returns the number of runs, including those on hidden layers.
  std::size_t size() const { return entries_.size(); }

  // Calls `visit(run)` for each run on a visible layer whose box meets the area, in no particular
  // order. It stops, and returns false, as soon as `visit` returns false.
  template <class Visit>
  bool search(const Drawing& drawing, const Box& area, Visit visit) const {
    return tree_.search(area, [&](std::size_t index) {
      return !drawing.layer_of(entries_[index].first).visible || visit(run_at(drawing, index));
    });
  }

  // Whether `accepts` is true of the first segment of any run whose box meets the area, even on a
  // hidden layer. This is quicker than `search`, and does not need the drawing.
  template <class Accepts>
  bool any_of(const Box& area, Accepts accepts) const {
    return !tree_.search(area, [&](std::size_t index) { return !accepts(entries_[index].first); });
  }

  struct BoxedRun {
    std::span<const SegmentId> ids;
    Box box;
  };
  // Returns the runs that `search` would visit, with the topmost first.
  std::vector<BoxedRun> topmost_first(const Drawing& drawing, const Box& area) const;

  // Returns the box around the fills and markers of these shapes, as they were last indexed.
  Box bounds_of(std::span<const ObjectId> shapes) const;
  // Updates the boxes of these shapes, whose runs must still have the same segments.
  void refit(const Drawing& drawing, std::span<const ObjectId> shapes);

 private:
  struct Entry {
    SegmentId first;
    std::uint32_t count;
  };

  std::span<const SegmentId> run_at(const Drawing& drawing, std::size_t index) const {
    const auto [first, count] = entries_[index];
    return drawing.paint_order().subspan(drawing.position_of(first), count);
  }
  template <class Visit>
  void for_each_entry_of(std::span<const ObjectId> shapes, Visit visit) const;

  std::vector<Entry> entries_;  // in the order of the tree's leaves
  std::vector<std::pair<ObjectId, std::uint32_t>>
      by_shape_;  // each entry's shape and index, sorted
  BoxTree tree_;
};

}  // namespace linepick
