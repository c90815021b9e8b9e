// Groups segments into what the eye takes for one line or one shape, at the current zoom.
//
// A flattened curve or a small letter is made of many lines that are too short to tell apart.
// Picking one of those and dragging it would pull a spike out of the shape. So a click takes the
// whole smooth run that such a line is in, and a drag takes its whole shape along.
//
// The tests are heuristics, with thresholds in screen points, so zooming in far enough always gives
// access to a single line. They walk from end to end, and cost as much as the run that they follow.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

class ApparentLines {
 public:
  // `zoom` is the number of screen points in one unit of the drawing.
  ApparentLines(const Document& document, double zoom)
      : document_(document), drawing_(document.drawing()), zoom_(zoom) {}

  // Whether the segment's path is small on the screen, and has curves or very short lines, as a
  // letter does.
  bool is_in_a_small_shape(SegmentId id) const;
  // Whether the user can tell the segment's line from its neighbours.
  bool is_distinguishable(SegmentId id) const;

  // Whether most of the total length of these lines is in ones that are too small to edit singly.
  bool are_mostly_small(std::span<const SegmentId> ids) const;

  // Returns the segments of this line if it is distinguishable, and otherwise of all the lines that
  // continue it without a corner. They need not be in one path, so long as their ends meet.
  std::vector<SegmentId> smooth_run_of(SegmentId id) const;

  // Returns the unselected segments that must move with the selection, so that no shape of small
  // lines is torn. `dragged` is the segment that the user has hold of.
  std::vector<SegmentId> rest_of_shapes(const IdSet& selected, SegmentId dragged) const;

 private:
  enum class Corners { stop, pass };

  double size_on_screen(SegmentId id) const;
  // Whether the segment seems to be one of the straight steps of a flattened curve.
  bool is_a_curve_facet(SegmentId id) const;
  // Returns the end of the segment that continues from this end. Returns nothing at a loose end or
  // a junction.
  std::optional<SegmentEnd> next_after(SegmentEnd end) const;
  // Returns the angle in degrees by which the direction turns from one segment to the next.
  double turn_between(SegmentEnd leaving, SegmentEnd entering) const;
  // Returns the segment and those that continue it either way, up to a loose end or a junction, or
  // with `Corners::stop` up to a corner.
  std::vector<SegmentId> follow_from_both_ends(SegmentId id, Corners corners) const;
  bool cross_each_other(std::span<const SegmentId> ids, std::vector<SegmentId> others) const;
  // Returns the small closed paths that overlap this segment's path, and are close to it in the
  // paint order, as the outline, holes and stem of a letter are.
  std::vector<SegmentId> letter_of(SegmentId id) const;

  const Document& document_;
  const Drawing& drawing_;
  double zoom_;
};

}  // namespace linepick
