// Dash patterns, and cutting lines into their dashes.
//
// A pattern runs along a whole path from its start, so each line is located by its range of
// distances along the path. The first dash in a range is found by division and a binary search, so
// the cost depends on the dashes that are wanted, and not on how far along the path they are.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

class Dashes;
// This is null for a solid line.
using SharedDashes = std::shared_ptr<const Dashes>;

// The part of a dash that lies on one line of a path.
struct DashPart {
  Interval shares;     // its range, as fractions of the line's length; equal for a dot
  Ends<bool> reaches;  // whether it reaches each end of the line; a dot never does
};

class Dashes {
 public:
  // A dash that is no longer than this fraction of the shortest gap is a dot, with a length of 0.
  static constexpr double longest_dot = 1e-15;

  // The lengths are of a dash and a gap in turn. As in SVG, a list of odd size is repeated once,
  // and the path starts `offset` into the pattern. Returns null, for a solid line, if a length is
  // negative or there is no gap.
  static SharedDashes of(std::vector<double> lengths, double offset = 0);

  // The list has an even size, and no gap in it is 0.
  const std::vector<double>& lengths() const { return lengths_; }
  double offset() const { return offset_; }
  double period() const { return starts_.back(); }
  // Returns the mean distance from the start of one dash to the start of the next.
  double pitch() const { return 2 * period() / static_cast<double>(lengths_.size()); }
  bool has_only_dots() const { return inked_ == 0; }
  double shortest_gap() const { return shortest_gap_; }
  double longest_gap() const { return longest_gap_; }
  // Returns the fraction of a long path that the dashes cover, if the caps shorten each gap by
  // `caps`.
  double inked_fraction(double caps) const;
  SharedDashes scaled(double factor) const;
  // Returns the pattern for a part of the path that starts this far along it.
  SharedDashes advanced(double distance) const { return of(lengths_, offset_ + distance); }

  // Whether there is a dash just before (`End::a`) or just after (`End::b`) this distance along the
  // path.
  bool is_on(double distance, End side) const;
  // Visits, in order, the parts of dashes on a line that covers these distances along its path. The
  // line must have a length. Only the parts that touch `wanted`, a range of fractions of the line,
  // are visited. A dot exactly on a joint belongs to the next line.
  void for_each_part(Interval distances, bool is_joined_at_b, Interval wanted,
                     const std::function<void(const DashPart&)>& visit) const;

  friend bool operator==(const Dashes& one, const Dashes& other) {
    return one.lengths_ == other.lengths_ && one.offset_ == other.offset_;
  }

 private:
  Dashes(std::vector<double> lengths, double offset);

  // Returns the range of distances that differ from this one only by rounding. A dash that went no
  // farther than that past a corner would leave a speck there.
  Interval with_rounding(double distance) const;
  // Visits, in order, the whole of each dash that touches this range of distances.
  void for_each_dash(Interval distances, const std::function<void(Interval)>& visit) const;

  std::vector<double> lengths_;
  double offset_;
  std::vector<double> starts_;  // where each dash and gap starts, and then the period
  double inked_ = 0;            // the total length of the dashes in one period
  double shortest_gap_ = infinity;
  double longest_gap_ = 0;
};

inline bool same_dashes(const SharedDashes& one, const SharedDashes& other) {
  return one == other || (one && other && *one == *other);
}

// Where a straight piece lies along its path.
struct PathRange {
  Interval distances;
  // The distances at which the neighbouring lines continue from its ends. They differ from its own
  // only where a closed path's end meets its start.
  Ends<double> continues_at{distances.from, distances.to};

  // Returns the same for a part of the piece, given as fractions of its length.
  PathRange part(Interval shares) const;
};

// Visits each dash on the piece that touches `wanted`, a range of its t, as a piece with its own
// caps.
void cut_into_dashes(const ShapedSegment& piece, const Dashes& dashes, const PathRange& path_range,
                     Interval wanted, const std::function<void(const ShapedSegment&)>& visit);

}  // namespace linepick
