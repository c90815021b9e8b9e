// Finds parts. A *part* is a closed outline with all that lies inside it, on any layer, such as a
// plate with its holes and its engraving. An *outline* is a path, or several whose ends meet. Parts
// are not stored, but found from how the outlines nest (geometry/regions/nesting.hpp), in about
// O(n log n).
#pragma once

#include <linepick/edit/paths/joining.hpp>
#include <linepick/geometry/regions/nesting.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

// The outlines of the paths that hold some segments, and how they nest. Each has a number.
class NestedOutlines {
 public:
  // The drawing must outlive it.
  NestedOutlines(const Drawing& drawing, std::span<const SegmentId> ids);

  std::size_t size() const { return outlines_.size(); }
  const ConnectedPaths& operator[](std::size_t outline) const { return outlines_[outline]; }
  std::span<const Nesting> nesting() const { return nesting_; }
  SegmentId first_segment_of(std::size_t outline) const {
    return drawing_.paint_order()[outlines_[outline].paths.front().first];
  }
  void append_segments(std::size_t outline, std::vector<SegmentId>& ids) const;
  // Returns the outlines that hold any of these segments, in ascending order.
  std::vector<std::size_t> outlines_of(std::span<const SegmentId> ids) const;
  // Returns the segments of these outlines, of any that are drawn exactly over them, and of all
  // that lie inside.
  std::vector<SegmentId> segments_within(std::vector<std::size_t> outlines) const;

 private:
  const Drawing& drawing_;
  std::vector<ConnectedPaths> outlines_;
  std::vector<Nesting> nesting_;
};

// The functions below look only at editable segments, and return those of the parts that they find.

// Returns the parts that these segments belong to. An outline with nothing inside it is taken for a
// hole or an engraving in the part around it, unless it is a filled shape of its own.
std::vector<SegmentId> parts_of(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns the smallest part around the point, which is empty if there is none.
std::vector<SegmentId> part_around(const Drawing& drawing, Point point);
// Returns the smallest part that holds the segment and has more than `count` segments, if any.
std::vector<SegmentId> larger_part_of(const Drawing& drawing, SegmentId id, std::size_t count);
// Returns the part whose outline the segment is on or, if that is open, the segment's path. This
// searches only the outline's own area, so it is quick enough for hovering.
std::vector<SegmentId> part_outlined_by(const Document& document, SegmentId id);

}  // namespace linepick
