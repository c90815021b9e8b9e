// Says how far along its path a segment is, which is where its dashes are.
#pragma once

#include <linepick/geometry/ink/dashes.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// It goes on from the last answer, so segments are quickest asked about in paint order.
class PathRuler {
 public:
  explicit PathRuler(const Drawing& drawing) : drawing_(&drawing) {}

  // Along the true lines, from the path's start to the segment's.
  double distance_to(SegmentId id);
  Course course_of(SegmentId id);

 private:
  double length_of(SegmentId id) const;

  const Drawing* drawing_;
  std::size_t position_ = 0;
  double distance_ = 0;
};

}  // namespace linepick
