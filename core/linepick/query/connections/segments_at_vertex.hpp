// The segments at a shared vertex, sorted by the direction in which they leave it.
//
// Where thousands of segments end at one point, as at the centre of a starburst, a search of the
// index from any of them finds all the rest, which takes O(n^2) in all. But two of them can run
// together only if their directions nearly agree, and a binary search by angle finds those. A
// shorter segment needs a wider range of angles, so the segments are first grouped by length, in
// powers of two. Building takes O(n log n), and a search takes O(log n) for each group, plus what
// it finds.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include <linepick/model/editing/document.hpp>

namespace linepick {

class SegmentsAtVertex {
 public:
  // Holds the segments in `ids`, each of which ends at the vertex or passes close to it. Segments
  // count as running together while they are within `reach` of each other.
  SegmentsAtVertex(const Drawing& drawing, Point vertex, double reach,
                   std::span<const SegmentId> ids);
  // Holds every visible segment that comes within `reach` of the vertex, and may hold others.
  SegmentsAtVertex(const Document& document, Point vertex, double reach);

  // Visits every segment that runs together with the straight line from the vertex to `far_end`,
  // for as far as both go, and may visit some others, or one twice. It stops, and returns false, as
  // soon as `visit` returns false.
  bool search_towards(Point far_end, const std::function<bool(SegmentId)>& visit) const;

 private:
  struct Spoke {
    double degrees;  // the direction from the vertex to one end of the segment
    SegmentId id;

    friend auto operator<=>(const Spoke&, const Spoke&) = default;
  };

  Point vertex_;
  double reach_;
  std::map<double, std::vector<Spoke>> spokes_;  // by the least length in the group
};

}  // namespace linepick
