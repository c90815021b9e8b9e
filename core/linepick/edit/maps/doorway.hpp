// Doorways: a gap in a straight wall, between flat jambs, that is as wide in the ink as was asked.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

// The stretch of a wall that is clear of the others: from the face of one that meets it to the
// face of the next, or to its own end. Distances are from the wall's start.
struct Bay {
  SegmentId wall = no_segment;
  Interval clear{};

  double length() const { return clear.to - clear.from; }
};
// Around the point. Throws an Error for a curve.
Bay bay_at(const Document& document, SegmentId wall, Point point);

struct Doorway {
  SegmentId wall = no_segment;
  Interval gap{};
  double corner = 0;  // the nearer end of its bay

  double from_corner() const {
    return std::min(std::abs(gap.from - corner), std::abs(gap.to - corner));
  }
};
// So far from the end of the bay that the point is nearer to, or else as nearly centred on the
// point as fits. Throws an Error if it does not fit.
Doorway place_doorway(const Document& document, SegmentId wall, Point point, double width,
                      std::optional<double> from_corner);

// The point so far along a straight line.
Point along_wall(const Segment& wall, double distance);

Edit cut_doorway(const Document& document, const Doorway& doorway);

}  // namespace linepick
