// A point where very many lines end, as at a nail of string art. They are sorted by direction, so
// that one of them need not ask every other whether it runs alongside.
#pragma once

#include <functional>
#include <map>

#include <linepick/model/editing/document.hpp>

namespace linepick {

class Hub {
 public:
  // It holds the lines that come within `reach` of the place.
  Hub(const Document& document, Point place, double reach);

  // Visits all that may stay within reach of a straight line from here to there, for as far as both
  // go, and some others. It stops, and returns false, as soon as `visit` does.
  bool search_towards(Point there, const std::function<bool(SegmentId)>& visit) const;

 private:
  // From the place to an end of a line.
  using Arm = std::pair<double, SegmentId>;  // its angle first

  Point place_;
  double reach_;
  std::map<double, std::vector<Arm>> arms_;  // by the least of their lengths
};

}  // namespace linepick
