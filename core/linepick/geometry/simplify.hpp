// Simplifies a polyline by the Douglas-Peucker algorithm: keep the vertex that is farthest from the
// line between the ends, and repeat on each side of it until none is farther than the tolerance.
// Past a fixed depth, long ranges are halved instead, which keeps the cost to O(n log n).
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include <linepick/geometry/projection.hpp>

namespace linepick {

// Returns whether each vertex stays. The first and last always do.
inline std::vector<bool> douglas_peucker(std::span<const Point> vertices, double tolerance) {
  std::vector<bool> stays(vertices.size());
  stays.front() = stays.back() = true;
  // A zigzag or a spiral would split off one vertex at a time, in quadratic time. So past this
  // depth a long range is split in the middle instead.
  constexpr int deepest = 40;
  constexpr std::size_t long_range = 256;
  std::vector<std::tuple<std::size_t, std::size_t, int>> pending{{0, vertices.size() - 1, 0}};
  while (!pending.empty()) {
    const auto [first, last, depth] = pending.back();
    pending.pop_back();
    std::size_t farthest = first;
    double most = tolerance;
    for (std::size_t i = first + 1; i < last; ++i) {
      const double away = distance_to_segment({vertices[first], vertices[last]}, vertices[i]);
      if (away > most) std::tie(farthest, most) = std::pair{i, away};
    }
    if (farthest == first) continue;
    const std::size_t kept =
        depth < deepest || last - first < long_range ? farthest : (first + last) / 2;
    stays[kept] = true;
    pending.insert(pending.end(), {{first, kept, depth + 1}, {kept, last, depth + 1}});
  }
  return stays;
}

}  // namespace linepick
