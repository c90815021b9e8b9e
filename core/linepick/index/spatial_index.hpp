// Finds the segments near a place without looking at the others.
//
// The index keeps a view of the segments, not a copy. They must outlive it, their numbers must be
// finite and within +-1e15, and `update` must hear of every change. Any number of threads may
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
  // Of just these segments, each named once.
  SpatialIndex(SegmentView segments, std::span<const SegmentId> ids);

  // Follows an edit. `changed` names, once each, segments that are new or different, `removed` ones
  // that no longer count, and `segments` is where they all are now.
  void update(SegmentView segments, std::span<const SegmentId> changed,
              std::span<const SegmentId> removed = {});

  const SegmentView& segments() const { return segments_; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const;
  // Returns every segment in the index, with those that lie together mostly next to each other.
  // Searching round each in this order makes good use of the processor's cache.
  std::vector<SegmentId> ids_in_spatial_order() const;

  // Each search visits every segment whose ink comes that close, once, and maybe a few that only
  // nearly do: the exact test is the visitor's.

  // Goes roughly nearest first. `visit` returns the reach that still matters.
  void search_near(Point point, double reach, const std::function<double(SegmentId)>& visit) const;

  // These two stop, and return false, as soon as `visit` does.
  bool search_box(const Box& box, const std::function<bool(SegmentId)>& visit) const;
  bool search_along(Point from, Point to, double reach,
                    const std::function<bool(SegmentId)>& visit) const;

 private:
  enum class TreeKind : std::uint32_t { short_lines, long_lines, edited, none };

  // Where a segment is kept.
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
