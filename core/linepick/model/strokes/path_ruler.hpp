// Measures how far along its path a segment is, which decides where its dashes fall.
#pragma once

#include <linepick/geometry/ink/dashes.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// The ruler continues from its last answer, so asking about segments in paint order takes linear
// time in all. The drawing must not change while it is in use.
class PathRuler {
 public:
  explicit PathRuler(const Drawing& drawing) : drawing_(&drawing) {}

  // Returns the distance from the path's start to the segment's, measured along the exact curves.
  double distance_to(SegmentId id);
  // Returns the distances at both ends of the segment, and those at which its neighbours continue.
  PathRange path_range_of(SegmentId id);

 private:
  double length_of(SegmentId id) const;

  const Drawing* drawing_;
  // The last position in the paint order that was measured, and its distance along its path.
  std::size_t position_ = 0;
  double distance_ = 0;
};

}  // namespace linepick
