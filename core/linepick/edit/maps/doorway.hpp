// Cutting a doorway in a straight wall. Its width is the clear width between the painted strokes on
// either side, so the two cut ends, the *jambs*, get butt caps. All distances here are measured
// along the wall from its end a. A wall's *faces* are the two edges of its stroke.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

struct Doorway {
  SegmentId wall = no_segment;
  Interval gap{};  // the opening itself
  // The nearer corner: where the face of another wall meets this one, or else this wall's own end.
  double corner = 0;

  double from_corner() const {
    return std::min(std::abs(gap.from - corner), std::abs(gap.to - corner));
  }
};

// Places a doorway between the two corners on either side of `point`. It starts `from_corner` away
// from the nearer one if that is given, and is otherwise centred on the point as nearly as fits.
// Throws an Error if it does not fit, or if the wall is a curve.
Doorway place_doorway(const Document& document, SegmentId wall, Point point, double width,
                      std::optional<double> from_corner);

Point point_along_wall(const Segment& wall, double distance);

Edit cut_doorway(const Document& document, const Doorway& doorway);

}  // namespace linepick
