// What the eye takes for one line, at the present zoom.
//
// A flattened curve or a small letter is many lines that are too short to see singly. Picking one
// of those, and dragging it, would pull a spike out of the shape. So a click takes the whole smooth
// run that such a line is in, and a drag takes its whole shape along.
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
  // `zoom` is in screen points to the drawing's unit.
  ApparentLines(const Document& document, double zoom)
      : document_(document), drawing_(document.drawing()), zoom_(zoom) {}

  // Whether its whole path is small, and has curves or very short lines, as a letter has.
  bool is_in_a_small_shape(SegmentId id) const;
  // Whether the line that has this segment can be told from its neighbours.
  bool is_distinguishable(SegmentId id) const;

  // Whether most of the length of these whole lines is in lines that are too small to work on
  // singly.
  bool are_mostly_small(std::span<const SegmentId> ids) const;

  // The segments of that line or, unless it is seen singly, of all that go on from it without a
  // corner. They need not be joined, if their ends meet.
  std::vector<SegmentId> smooth_run_of(SegmentId id) const;

  // The segments that must move along with the selected ones, so that no shape of small lines is
  // torn. `dragged` is the one that is being dragged.
  std::vector<SegmentId> rest_of_shapes(const IdSet& selected, SegmentId dragged) const;

 private:
  enum class Corners { stop, pass };

  double size_on_screen(SegmentId id) const;
  bool is_a_curve_facet(SegmentId id) const;
  // The end of the segment that goes on from this end. Absent at a loose end or a junction.
  std::optional<SegmentEnd> next_after(SegmentEnd end) const;
  // In degrees, from leaving by the one end to entering by the other.
  double turn_between(SegmentEnd leaving, SegmentEnd entering) const;
  std::vector<SegmentId> follow_from_both_ends(SegmentId id, Corners corners) const;
  bool cross_each_other(std::span<const SegmentId> ids, std::vector<SegmentId> others) const;
  // The small closed paths that lie over that segment's and beside it in the paint order, as the
  // hole and the stem of a letter do.
  std::vector<SegmentId> letter_of(SegmentId id) const;

  const Document& document_;
  const Drawing& drawing_;
  double zoom_;
};

}  // namespace linepick
