// An area that lines and fills can be cut to: a box, or what some closed paths enclose.
//
// A line is cut by the area's `Region`, and a fill by a Boolean operation on its rings. So that
// many small fills can be cut to one long outline, each ring has a box tree, and `rings_near`
// returns only about O(log n) lines for the parts of a ring that lie elsewhere.
#pragma once

#include <linepick/edit/regions/boolean.hpp>

namespace linepick {

class ClosedArea {
 public:
  explicit ClosedArea(const Box& box);
  // The area is the union of the shapes.
  explicit ClosedArea(std::vector<FilledRings> shapes);

  const Region& region() const { return region_; }
  // Returns shapes whose union agrees with the area everywhere inside the box.
  std::vector<FilledRings> rings_near(const Box& box) const;

 private:
  struct IndexedRing {
    std::size_t shape;
    std::size_t ring;
    BoxTree lines;
  };

  void index_rings();

  std::vector<FilledRings> shapes_;
  Region region_;  // it points into the curves of `shapes_`
  std::vector<IndexedRing> rings_;
  BoxTree ring_tree_;
};

// Returns the area that the outlines among these lines enclose, less their holes. Throws an Error
// if an outline is open.
ClosedArea enclosed_area(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
