// Clips lines and paths to regions. The commands Crop and Hide Covered Lines, SVG's clip paths and
// masks, and DXF's clipped blocks all use this.
//
// A line is cut wherever it meets a boundary. Between two cuts it is all inside or all outside, so
// one point of each such part is tested. The result is only ranges of the line's parameter t, so
// the caller can cut the exact curve. The cost is one search of each region for each span of the
// line, and one point test for each part.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <linepick/geometry/regions/region.hpp>

namespace linepick {

// The intersection of some regions: a point is inside only if it is inside them all.
using Regions = std::span<const Region* const>;

enum class Keep { inside, outside };

struct LinePart {
  PointOnLine from;
  PointOnLine to;
};

// Returns the parts of a line that are kept, in order. `line` must hold all of the line's spans:
// one if it is straight, or one for each chord of a curve.
std::vector<LinePart> clip_line(std::span<const CurveSpan> line, Regions regions, Keep keep);

inline bool is_whole_line(std::span<const LinePart> parts) {
  return parts.size() == 1 && parts.front().from.t == 0 && parts.front().to.t == 1;
}

// Returns the parts that two results of `clip_line` for the same line have in common.
std::vector<LinePart> intersect_parts(std::span<const LinePart> some,
                                      std::span<const LinePart> others);

// Clips a path line by line, keeping what is inside the regions, and tells how the parts connect.
class PathClipper {
 public:
  explicit PathClipper(Regions regions) : regions_(regions) {}

  // Returns the kept parts of the next line.
  std::vector<LinePart> add_line(std::span<const CurveSpan> line);
  // Takes a line span by span instead, and returns no parts until its last.
  std::vector<LinePart> add_span(const CurveSpan& span);

  // Whether this part of the latest line carries on from the line before, with nothing cut between.
  bool continues(const LinePart& part) const { return follows_kept_end_ && part.from.t == 0; }
  // Whether the first line's start and the latest line's end are both kept.
  bool keeps_both_ends() const { return keeps_start_.value_or(false) && kept_end_; }
  bool has_cut_anything() const { return has_cut_anything_; }

 private:
  Regions regions_;
  std::vector<CurveSpan> pending_spans_;
  std::optional<bool> keeps_start_;  // absent until the first line
  std::optional<Point> kept_end_;    // the latest line's end, unless that was cut off
  bool follows_kept_end_ = false;
  bool has_cut_anything_ = false;
};

// The sides of a region's boundary that some lines have been found to pass through.
struct RegionSides {
  bool inside = false;
  bool outside = false;
};
// Adds the sides that the span passes through. A part of it that runs within `tolerance` of the
// boundary counts as on neither.
void add_sides(const CurveSpan& span, const Region& region, double tolerance, RegionSides& sides);

}  // namespace linepick
