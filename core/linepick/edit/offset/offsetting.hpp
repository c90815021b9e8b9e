// Parallel paths. Lines whose ends meet count as one outline, joined or not. Straight lines and
// arcs stay exact, and other curves become arcs.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

// So many outlines, and where the first of them is.
struct Mention {
  std::size_t count = 0;
  Point place{};

  void add(Point where) {
    if (count++ == 0) place = where;
  }
};

struct OffsetResult {
  Edit edit;
  std::size_t grown = 0;
  std::size_t shrunk = 0;
  Mention vanished{};
  Mention parted{};
  // These are left as they are.
  Mention open{};
  Mention tangled{};  // they cross themselves
  double stray = 0;   // the farthest that arcs are from a curve of another kind
};

// Adds a parallel of each path. A closed one grows for a distance above 0, and an open one goes to
// its left, as it is seen.
OffsetResult offset_paths(const Drawing& drawing, std::span<const SegmentId> ids, double distance,
                          Join corner);

}  // namespace linepick
