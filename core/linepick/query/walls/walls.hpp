// The collision queries for the token, a disc that moves among the lines (query/token.hpp),
// restricted to those segments of an index that count as walls. They are defined in
// query/token.cpp.
#pragma once

#include <linepick/query/token.hpp>

namespace linepick {

class Walls {
 public:
  // Without `is_a_wall`, every segment is a wall.
  explicit Walls(const SpatialIndex& index, std::function<bool(SegmentId)> is_a_wall = {})
      : index_(index), is_a_wall_(std::move(is_a_wall)) {}

  // These two do the same as the functions in token.hpp.
  std::vector<SegmentId> intersecting(const Circle& circle) const;
  Move move_token(const Circle& token, Point step) const;
  // Whether the token overlaps a wall. One that exactly fits a doorway may overlap it by rounding,
  // which does not count.
  bool is_in_a_wall(const Circle& token) const {
    return !intersecting({token.centre, token.radius * (1 - 1e-9)}).empty();
  }
  // Whether all ink (the area that the walls paint) is at least `min_distance` from the straight
  // line.
  bool is_line_clear(Point from, Point to, double min_distance) const {
    return for_each_blocking(from, to, min_distance, [](SegmentId /*id*/) { return false; });
  }
  // Visits the walls whose ink is nearer to the line than `min_distance`. It stops, and returns
  // false, as soon as `visit` returns false.
  bool for_each_blocking(Point from, Point to, double min_distance,
                         const std::function<bool(SegmentId)>& visit) const;

  const SegmentView& segments() const { return index_.segments(); }
  // These two are the index's searches, less the segments that are not walls.
  template <class Visit>
  void for_each_near(Point point, double reach, const Visit& visit) const {
    index_.search_near(point, reach, [&](SegmentId id) {
      if (counts(id)) visit(id);
      return reach;
    });
  }
  template <class Visit>
  bool search_along(Point from, Point to, double reach, const Visit& visit) const {
    return index_.search_along(from, to, reach,
                               [&](SegmentId id) { return !counts(id) || visit(id); });
  }

 private:
  bool counts(SegmentId id) const { return !is_a_wall_ || is_a_wall_(id); }

  const SpatialIndex& index_;
  std::function<bool(SegmentId)> is_a_wall_;
};

}  // namespace linepick
