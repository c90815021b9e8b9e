// Finds the segments near a point, in a box or along a line, without looking at the others.
//
// The index is three R-trees (tree.hpp), and a search asks each in turn. Two are bulk-loaded
// (packing.hpp): one for short segments and one for long ones. The third takes edited segments one
// at a time (dynamic_tree.hpp), until so many have changed that everything is packed again. Packing
// takes O(n log n) at worst, and an edit or a small search takes about O(log n).
//
// The index keeps a view of the segments, not a copy. They must outlive it, their numbers must be
// finite and within +-1e15, and `update` must be told of every change. Any number of threads may
// search at once, while none updates.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/area_search.hpp>
#include <linepick/index/packing.hpp>

namespace linepick {

class SpatialIndex {
 public:
  SpatialIndex() = default;
  explicit SpatialIndex(SegmentView segments);
  // Indexes only the segments in `ids`, which must not repeat.
  SpatialIndex(SegmentView segments, std::span<const SegmentId> ids);

  // Brings the index up to date after an edit. `changed` lists the new or different segments, once
  // each, and `removed` those to leave out. `segments` is a view of them all after the edit.
  void update(SegmentView segments, std::span<const SegmentId> changed,
              std::span<const SegmentId> removed = {});

  const SegmentView& segments() const { return segments_; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const;
  // Returns every segment in the index, with those that lie together mostly next to each other.
  // Searching round each in this order makes good use of the processor's cache.
  std::vector<SegmentId> ids_in_spatial_order() const;

  // Each search visits, once, every segment whose ink (the area that its stroke paints) comes
  // within reach. It may also visit a few that only nearly do, so the visitor must make the exact
  // test.

  // Visits the segments roughly nearest first. `visit` returns the reach, or search radius, for the
  // rest of the search, so it can narrow the search as it goes.
  void search_near(Point point, double reach, const std::function<double(SegmentId)>& visit) const;

  // These two stop, and return false, as soon as `visit` returns false.
  bool search_box(const Box& box, const std::function<bool(SegmentId)>& visit) const;
  bool search_along(Point from, Point to, double reach,
                    const std::function<bool(SegmentId)>& visit) const;

 private:
  enum class TreeKind : std::uint32_t { short_lines, long_lines, edited, none };

  // The tree, leaf and lane (position in the leaf) that hold a segment, so that an edit can remove
  // it without a search.
  struct LeafSlot {
    TreeKind tree : 2;
    std::uint32_t leaf : 26;
    std::uint32_t lane : 4;

    static LeafSlot at(TreeKind tree, std::size_t leaf, std::uint32_t lane) {
      return LeafSlot{tree, static_cast<std::uint32_t>(leaf) & 0x3ffffff, lane & 15};
    }
  };

  static constexpr LeafSlot no_slot{TreeKind::none, 0, 0};

  void repack(std::span<const SegmentId> ids);
  void add(SegmentId id);
  void remove(SegmentId id);
  // Sets the slots of all the segments in a leaf.
  void record(TreeKind tree, std::size_t leaf);
  std::vector<detail::Leaf>& leaves_of(TreeKind tree);
  bool search(const detail::SweptRect& area, const std::function<bool(SegmentId)>& visit) const;

  SegmentView segments_;
  detail::PackedTrees packed_;
  detail::RectTree edited_;
  std::vector<LeafSlot> slots_;  // by id
  std::size_t size_ = 0;
  std::size_t edits_since_packing_ = 0;
};

}  // namespace linepick
