// The token's questions, about only some of an index's segments.
#pragma once

#include <linepick/query/token.hpp>

namespace linepick {

class Walls {
 public:
  // With no test, all are walls.
  explicit Walls(const SpatialIndex& index, std::function<bool(SegmentId)> is_a_wall = {})
      : index_(index), is_a_wall_(std::move(is_a_wall)) {}

  // As the functions of those names in token.hpp.
  std::vector<SegmentId> intersecting(const Circle& circle) const;
  Move move_token(const Circle& token, Point step) const;
  // Whether no ink is nearer to the line than `min_distance`.
  bool is_line_clear(Point from, Point to, double min_distance) const {
    return for_each_blocking(from, to, min_distance, [](SegmentId /*id*/) { return false; });
  }
  // Visits those whose ink is. It stops, and returns false, as soon as `visit` does.
  bool for_each_blocking(Point from, Point to, double min_distance,
                         const std::function<bool(SegmentId)>& visit) const;

  // These are as the index's, but the reach stays as it is.
  const SegmentView& segments() const { return index_.segments(); }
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
