// Leaves out the corners of a polyline that hardly bend it.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/projection.hpp>

namespace linepick {

// Which corners stay, so that none of the others is farther than the tolerance from what is left
// (Douglas and Peucker). There are at least two.
inline std::vector<bool> douglas_peucker(std::span<const Point> corners, double tolerance) {
  std::vector<bool> stays(corners.size());
  stays.front() = stays.back() = true;
  // A zigzag or a spiral would give up one corner at a time, so past this depth runs are halved.
  constexpr int deepest = 40;
  std::vector<std::tuple<std::size_t, std::size_t, int>> open{{0, corners.size() - 1, 0}};
  while (!open.empty()) {
    const auto [first, last, depth] = open.back();
    open.pop_back();
    std::size_t farthest = first;
    double most = tolerance;
    for (std::size_t i = first + 1; i < last; ++i) {
      const double away = distance_to_segment({corners[first], corners[last]}, corners[i]);
      if (away > most) std::tie(farthest, most) = std::pair{i, away};
    }
    if (farthest == first) continue;
    const std::size_t kept = depth < deepest || last - first < 256 ? farthest : (first + last) / 2;
    stays[kept] = true;
    open.insert(open.end(), {{first, kept, depth + 1}, {kept, last, depth + 1}});
  }
  return stays;
}

}  // namespace linepick
