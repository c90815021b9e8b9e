// Leaves out the corners of a polyline that hardly bend it.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/projection.hpp>

namespace linepick::detail {

// Which corners stay, so that none of the others is farther than the tolerance from what is left
// (Douglas and Peucker). There are at least two.
inline std::vector<bool> corners_that_matter(std::span<const Point> corners, double tolerance) {
  std::vector<bool> stays(corners.size());
  stays.front() = stays.back() = true;
  std::vector<std::pair<std::size_t, std::size_t>> open{{0, corners.size() - 1}};
  while (!open.empty()) {
    const auto [first, last] = open.back();
    open.pop_back();
    std::size_t farthest = first;
    double most = tolerance;
    for (std::size_t i = first + 1; i < last; ++i) {
      const double away = distance_to_segment({corners[first], corners[last]}, corners[i]);
      if (away > most) std::tie(farthest, most) = std::pair{i, away};
    }
    if (farthest == first) continue;
    stays[farthest] = true;
    open.insert(open.end(), {{first, farthest}, {farthest, last}});
  }
  return stays;
}

}  // namespace linepick::detail
