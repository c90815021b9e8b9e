// The Check command. It finds the faults among a drawing's visible lines that would spoil a plot or
// a cut, or leave a hole in a wall. It measures between centre lines, whatever their widths, and
// docs/check.md has the definitions.
#pragma once

#include <optional>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

// A pen is a layer and a colour. Later releases may add kinds of fault, at the end of the list.
enum class Fault {
  gap,               // two ends in one pen just fail to meet
  near_miss,         // an end stops just short of the middle of a line in its pen
  duplicate,         // a line lies on another in its pen
  zero_length,       // a line has no length, and paints nothing
  unjoined,          // two lines touch, but are not one path
  gap_between_pens,  // an end just misses a line of another pen
  open_end,          // an end meets nothing
  overlap,           // a line lies on one of another pen
  off_page,          // a path leaves the page
  dot,               // a line has no length, but its cap paints a dot
  stale_dimension,   // what a dimension measures has changed, and its text has not
};

struct Finding {
  Fault fault = Fault::gap;
  SegmentId id = no_segment;     // the line at fault
  SegmentId other = no_segment;  // the one it falls short of, touches or repeats, if any
  // For a gap, these run from the loose end to where it should be. For a duplicate they run along
  // the shared part or, on a curve, along only the middle chord of that part.
  Point from{};
  Point to{};
  bool to_a_loose_end = false;  // whether a gap leads to an end, and not to the middle of a line

  Point place() const { return midpoint(from, to); }
  double size() const { return distance(from, to); }
};

// Returns the findings in the order of their kinds. `gap` is the farthest that an end may be from a
// line and still be meant to meet it: by default 0.1 mm. Throws an Error if it is negative or not
// finite.
std::vector<Finding> check_drawing(const Drawing& drawing, std::optional<double> gap = {},
                                   const Progress& progress = {});

}  // namespace linepick
