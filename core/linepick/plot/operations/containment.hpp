// Works out the order that a cutter needs: a part that has been cut out may shift or drop, so
// everything inside it must be cut first. So must a line that is only partly inside it.
//
// Paths whose ends meet form one outline, and a closed outline is a *ring*. The outlines make a
// forest, in which each one's parent is the ring that it lies in or crosses into. A parent must be
// cut after its children. The leaves are put in a short *tour*, which is an order with little
// travel, and each ring is inserted straight after the last of its descendants.
#pragma once

#include <linepick/geometry/regions/nesting.hpp>
#include <linepick/plot/operations/path_visits.hpp>

namespace linepick::plot {

class Containment {
 public:
  Containment(const Drawing& drawing, std::span<const SegmentId> ids);

  // Returns an end of an open path that may have been meant to enclose others, if there is one.
  const std::optional<Point>& open_outline() const { return open_outline_; }
  // Returns how many outlines lie round the path.
  std::size_t depth_of(IndexRange path) const { return outlines_[outline_of(path)].depth; }
  // Returns how many outlines these visits start to cut before everything inside them has been cut.
  std::size_t count_early(std::span<const PathVisit> visits) const;
  // Does what `order_by_tour` does, but puts each outline straight after the last of its contents.
  void order_inside_first(std::vector<PathVisit>& visits, const Progress& progress) const;

 private:
  struct OutlineNode {
    std::optional<std::size_t> parent;
    std::size_t depth = 0;
    bool crosses_an_outline = false;  // it is open, and may cross other rings besides its parent
  };
  struct OutlineMember {
    std::uint32_t outline = 0;
    std::uint32_t position = 0;  // the path's position in the outline's list of paths
  };

  void link_copies(std::span<const Nesting> nesting);
  void link_overlapping(std::span<const Chain* const> chains, std::span<const Nesting> nesting,
                        double tolerance);

  std::size_t outline_of(IndexRange path) const { return members_[path.first].outline; }

  const Drawing& drawing_;
  std::optional<Point> open_outline_;
  std::vector<OutlineNode> outlines_;
  std::vector<OutlineMember> members_;  // by the position of a path's start in the paint order
};

}  // namespace linepick::plot
