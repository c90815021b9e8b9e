// A pattern of dashes, which runs along a path from its start.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

class Dashes;
// Null for a solid line.
using SharedDashes = std::shared_ptr<const Dashes>;

// As much of a dash as lies on one line of a path.
struct DashPart {
  Interval shares;     // of the line's length. They are alike for a dot.
  Ends<bool> reaches;  // the line's ends. A dot reaches neither.
};

class Dashes {
 public:
  // A dash that is no more than this share of the shortest gap is a dot, of no length.
  static constexpr double longest_dot = 1e-15;

  // By turns a dash and a gap, as in SVG: an odd list is gone through twice, and the path starts
  // `offset` into it. It is solid if a length is negative, or there is no gap.
  static SharedDashes of(std::vector<double> lengths, double offset = 0);

  // An even number, and no gap is 0.
  const std::vector<double>& lengths() const { return lengths_; }
  double offset() const { return offset_; }
  double period() const { return starts_.back(); }
  // From one dash to the next, on average.
  double pitch() const { return 2 * period() / static_cast<double>(lengths_.size()); }
  bool has_only_dots() const { return inked_ == 0; }
  double shortest_gap() const { return shortest_gap_; }
  double longest_gap() const { return longest_gap_; }
  // The share of a long path that is inked, if caps take this much off each gap.
  double inked_fraction(double caps) const;
  SharedDashes scaled(double factor) const;
  // The pattern of a piece that starts this far along the path.
  SharedDashes advanced(double distance) const { return of(lengths_, offset_ + distance); }

  // Whether there is a dash just before, or just after, this distance along the path.
  bool is_on(double distance, End side) const;
  // For a line that takes up that stretch of the path, which must have a length: those parts that
  // touch `wanted`, a range of its shares, in order. A dot on a joint is the next line's.
  void for_each_part(Interval stretch, bool is_joined_at_b, Interval wanted,
                     const std::function<void(const DashPart&)>& visit) const;

  friend bool operator==(const Dashes& one, const Dashes& other) {
    return one.lengths_ == other.lengths_ && one.offset_ == other.offset_;
  }

 private:
  Dashes(std::vector<double> lengths, double offset);

  // The places that only rounding tells from this one. A dash that went no farther than that round
  // a corner would leave a speck there.
  Interval about(double distance) const;
  // Gives the whole of each dash that lies in a stretch of the path or touches it, in order.
  void for_each_dash(Interval stretch, const std::function<void(Interval)>& visit) const;

  std::vector<double> lengths_;
  double offset_;
  std::vector<double> starts_;  // of each in the pattern, and then its end
  double inked_ = 0;
  double shortest_gap_ = infinity;
  double longest_gap_ = 0;
};

inline bool same_dashes(const SharedDashes& one, const SharedDashes& other) {
  return one == other || (one && other && *one == *other);
}

// Where a straight piece is along its path.
struct Course {
  Interval stretch;
  // Where the lines that go on from its ends do so. That is elsewhere only at the seam of a loop.
  Ends<double> onward{stretch.from, stretch.to};

  // That of a part of the piece.
  Course part(Interval shares) const;
};

// Gives the parts of the piece that are inked, as far as they lie in `wanted`, a range of its t.
void cut_into_dashes(const ShapedSegment& piece, const Dashes& dashes, const Course& course,
                     Interval wanted, const std::function<void(const ShapedSegment&)>& visit);

}  // namespace linepick
