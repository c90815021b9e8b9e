// Finds the segments that may cross or touch a given one, for cutting and trimming.
//
// Usually that is one search of the index. But where thousands of segments end at one vertex, as
// rays or stacked copies do, each would find all the rest. So once a search has mostly found the
// *spokes* of one vertex, the straight segments that end there, the spokes are sorted by direction,
// and the other segments near them get an index of their own. Later searches from that vertex skip
// the spokes that meet the given segment only at the vertex.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/query/connections/segments_at_vertex.hpp>

namespace linepick {

class CrossingSearch {
 public:
  // The document must not change while the search is in use.
  explicit CrossingSearch(const Document& document) : document_(document) {}

  // Visits enough segments to find every point at which another segment meets that range of this
  // one's parameter t. It may visit a segment twice, and it stops as soon as `visit` returns false.
  void search(SegmentId id, Interval part, const std::function<bool(SegmentId)>& visit);
  // Whether any search so far has had many segments to visit.
  bool has_been_busy() const { return has_been_busy_; }

 private:
  struct BusyVertex {
    SegmentsAtVertex spokes;
    std::vector<SegmentId> witnesses;  // a few spokes, to show that the vertex itself is met
    SpatialIndex others;               // everything else in the spokes' bounding box
  };

  // Returns nothing if there are so many other segments that indexing them would not pay.
  std::optional<BusyVertex> build_busy_vertex(Point vertex) const;

  const Document& document_;
  std::map<std::pair<double, double>, std::optional<BusyVertex>> busy_vertices_;  // by x and y
  bool has_been_busy_ = false;
};

}  // namespace linepick
