// Tests on lines that run beside each other: whether two are one line drawn twice, and whether one
// is part of a hatching: a fill of parallel strokes, whose close lines and loose ends are not
// faults. `CheckDistances`, in faults.hpp, says how near two lines must be for each of these.
#pragma once

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick {

// The part of a line that has another beside it. Each end of the part is level with an end of one
// of the two lines.
struct ParallelPart {
  Interval part;       // a range of the line's parameter t, from 0 at a to 1 at b
  double apart = 0;    // the distance between the lines, where it is greatest
  bool exact = false;  // they are the same line, but for rounding
};

// Returns the part of `line` that has `other` beside it, or nothing unless the two stay within
// `distances.doubled()` all along that part.
std::optional<ParallelPart> find_doubled_part(const Segment& line, const Segment& other,
                                              CheckDistances distances);

// A quick test. It returns false only if neither line has a part that the other doubles.
bool may_double(const Segment& line, const Segment& other, CheckDistances distances);

// Does the same as the first `find_doubled_part`, for the parts of curves that two chords stand
// for. The result is a range of the parameter u, which runs from 0 to 1 along `line`.
std::optional<ParallelPart> find_doubled_part(const CurveSpan& line, const CurveSpan& other,
                                              CheckDistances distances);

// Whether the lines are nearly parallel and stay within about `distances.gap` of each other, as two
// lines of a hatching do. Their ends are then not a gap, since closing it would fold them together.
bool run_side_by_side(const Segment& line, const Segment& other, CheckDistances distances);

// Tells whether a line is hatching: one of three or more evenly spaced parallels of one pen (layer
// and colour), no farther apart than `widest_pitch`. It caches its answers, so the document must
// not change while it is in use.
class HatchingDetector {
 public:
  HatchingDetector(const Document& document, double widest_pitch, CheckDistances distances)
      : drawing_(document.drawing()),
        index_(document.index()),
        widest_pitch_(widest_pitch),
        distances_(distances) {}

  bool is_hatching(SegmentId id);
  bool is_known_hatching(SegmentId id) const { return id < known_.size() && known_[id] == true; }

 private:
  bool detect(SegmentId id);
  // Returns the nearly parallel lines of the same pen, within two pitches.
  std::vector<SegmentId> neighbours_of(SegmentId id) const;
  // Whether the line and two of its neighbours are evenly spaced.
  bool is_one_of_three(const Segment& line, std::span<const SegmentId> neighbours) const;
  // Returns the signed distances from the line's midpoint to the parallels beside it, in increasing
  // order.
  std::vector<double> offsets_within(const Segment& line, double reach) const;
  // Whether the line is one of five nearly evenly spaced parallels within `reach` of its midpoint.
  bool is_in_even_series(const Segment& line, double reach);

  const Drawing& drawing_;
  const SpatialIndex& index_;
  double widest_pitch_;
  CheckDistances distances_;
  std::vector<std::optional<bool>> known_;  // by id
  // If the last line was in a fine hatching, this is a reach that was enough to show it.
  double fine_reach_ = 0;
};

// Whether all of `line` is within `reach` of `other`.
bool is_all_within(const Segment& line, const Segment& other, double reach);
// Returns the part of `line` that is within `reach` of `other`, as a range of its parameter t.
std::optional<Interval> part_within(const Segment& line, const Segment& other, double reach);

}  // namespace linepick
