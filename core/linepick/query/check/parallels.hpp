// Lines that run beside each other: which are one line drawn twice, and which are hatching.
#pragma once

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick {

// The part of a line that has another beside it. Each end of it is level with an end of one of the
// two.
struct ParallelPart {
  Interval part;
  double apart = 0;    // at the farther of the part's ends
  bool exact = false;  // they are the same line, but for rounding
};

// Absent unless the two lie within the doubling distance all along that part.
std::optional<ParallelPart> find_doubled_part(const Segment& line, const Segment& other,
                                              CheckDistances distances);

// False only if there is none, either way round.
bool may_double(const Segment& line, const Segment& other, CheckDistances distances);

// `find_doubled_part` on true lines. The part is in the span's u.
std::optional<ParallelPart> find_doubled_part(const CurveSpan& line, const CurveSpan& other,
                                              CheckDistances distances);

// Whether they stay within the gap of each other, as two strokes of a fill do. Their ends are then
// no gap, since closing it would fold them together.
bool run_side_by_side(const Segment& line, const Segment& other, CheckDistances distances);

// Tells which lines are one of three or more evenly spaced parallels in their pen, no farther apart
// than `widest_pitch`. It remembers its answers, so the index must not change meanwhile.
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
  // Those in its pen that run its way, within two pitches.
  std::vector<SegmentId> neighbours_of(SegmentId id) const;
  bool is_one_of_three(const Segment& line, std::span<const SegmentId> neighbours) const;
  // Of the lines that run its way past its middle, from right to left.
  std::vector<double> offsets_within(const Segment& line, double reach) const;
  bool is_in_even_series(const Segment& line, double reach);

  const Drawing& drawing_;
  const SpatialIndex& index_;
  double widest_pitch_;
  CheckDistances distances_;
  std::vector<std::optional<bool>> known_;  // by id
  double fine_reach_ = 0;  // that would have done for the last line, if that was of a fine hatching
};

// Whether all of a line is within reach of another, and the part of it that is.
bool is_all_within(const Segment& line, const Segment& other, double reach);
std::optional<Interval> part_within(const Segment& line, const Segment& other, double reach);

}  // namespace linepick
