// Finds what lies over a path. A *cover* is a fill, or a closed path that is taken to be solid.
//
// The covers are indexed by their boxes, and the paths must be asked about in paint order. A cover
// leaves the index when its own turn comes, so the index holds only those above the path in hand.
// The cost grows with the number of pairs of a line and a cover whose boxes meet.
#pragma once

#include <linepick/edit/builders/chain.hpp>
#include <linepick/index/spatial_index.hpp>

namespace linepick {

class Covers {
 public:
  enum class Kind { fills, closed_paths };

  // Each of `outlines` is the run of one fill, or one closed path. They must be in paint order.
  Covers(const Drawing& drawing, std::span<const IndexRange> outlines, Kind kind);

  // Drops the covers that are not above this path. A shape never covers its own lines.
  void advance_to(IndexRange path);
  // Returns the parts of one of that path's lines that no cover hides. A line that runs along a
  // cover's edge counts as hidden.
  std::vector<LinePart> visible_parts_of(const Line& line);

  // These two advance to the path, and are for fills. They ask how far the path could be raised in
  // the paint order before that would show. Under a great many covers, they give up and say that it
  // cannot be raised at all. The second returns the position of the lowest cover that hides some of
  // it.
  bool hides_some_of(IndexRange path, std::size_t position_limit);
  std::optional<std::size_t> lowest_cover_over(IndexRange path);

 private:
  struct Cover {
    IndexRange outline;
    Box box{};                               // grown by more than the region's tolerance
    std::unique_ptr<const Region> region{};  // built on first use
  };

  const Region& region_of(Cover& cover) const;
  // Calls `visit` with each cover whose box the line may meet, until it returns false. It leaves
  // the line's spans in `spans_`.
  bool search(const Line& line, const std::function<bool(Cover&)>& visit);
  std::vector<LinePart> parts_under(Cover& cover, const Line& line) const;
  bool shows_over(Cover& cover, const Line& line) const;
  std::optional<std::size_t> find_cover(IndexRange path, std::size_t position_limit,
                                        bool wants_lowest);

  const Drawing& drawing_;
  Kind kind_;
  std::vector<Cover> covers_;
  std::vector<Segment> box_segments_;
  SpatialIndex index_;
  SegmentId passed_ = 0;  // how many covers have been dropped
  SegmentId path_start_ = no_segment;
  std::size_t visits_left_ = 10'000;  // the budget of `find_cover`
  std::vector<CurveSpan> spans_;
};

}  // namespace linepick
