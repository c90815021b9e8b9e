// Finds where evenly spaced parallel lines cross rings (closed loops of edges), and which intervals
// of them lie inside.
//
// This is the scanline fill algorithm. The caller measures each vertex across the scanlines, in a
// unit that puts a scanline at every whole number. That measure is called its height. Each edge
// adds a crossing for every scanline between its ends. The crossings are then sorted along their
// scanlines, and a running sum of their directions gives the winding number between each two.
//
// An edge includes only one of its ends, so a ring crosses every scanline an even number of times,
// even where a vertex lies exactly on one. The cost is O(e + c log c), for e edges and c crossings.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <vector>

namespace linepick {

// Says which end of an edge counts as a crossing when it lies exactly on a scanline. So it also
// decides whether a scanline that runs along the lower side of a shape is inside it, or one along
// the upper side.
enum class IncludedEnd { lower, upper };

// The scanlines that one edge crosses, in order from its start. The numbers are doubles because a
// faulty file can ask for more than any integer holds, so callers must check `count` first.
class CrossedScanlines {
 public:
  CrossedScanlines(double from_height, double to_height, IncludedEnd included)
      : from_(scanline_below(from_height, included)), to_(scanline_below(to_height, included)) {}

  double count() const { return std::abs(to_ - from_); }
  int direction() const { return to_ > from_ ? 1 : -1; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (double step = 0; step < count(); ++step)
      visit(to_ > from_ ? from_ + 1 + step : from_ - step);
  }

 private:
  static double scanline_below(double height, IncludedEnd included) {
    return included == IncludedEnd::upper ? std::floor(height) : std::ceil(height) - 1;
  }

  double from_;
  double to_;
};

// A point in the coordinates of the scanlines.
struct ScanPoint {
  double height = 0;  // across the scanlines, and a whole number on one
  double along = 0;
};

struct ScanCrossing : ScanPoint {
  std::uint32_t index = 0;  // the order in which it was added, for callers that keep more about it
  int direction = 0;        // 1 if the ring crosses towards greater heights, and otherwise -1
};

class ScanlineFill {
 public:
  std::size_t crossing_count() const { return crossings_.size(); }

  // This is for an edge whose crossings the caller computes, such as a curve.
  void add_crossing(ScanPoint point, int direction) {
    crossings_.push_back({point, static_cast<std::uint32_t>(crossings_.size()), direction});
  }

  // Adds the crossings of a straight edge, which includes its lower end.
  void add_edge(ScanPoint from, ScanPoint to) {
    const CrossedScanlines crossed(from.height, to.height, IncludedEnd::lower);
    crossed.for_each([&](double height) {
      const double t = (height - from.height) / (to.height - from.height);
      add_crossing({height, std::lerp(from.along, to.along, t)}, crossed.direction());
    });
  }

  // Calls `visit(from, to, winding)` for each interval between two crossings in which the winding
  // number is not 0, scanline by scanline and in order along each. It stops, and returns false, as
  // soon as `visit` returns false. Every ring must have been added in full.
  template <class Visit>
  bool for_each_interval(Visit visit) {
    std::ranges::sort(crossings_, {}, [](const ScanCrossing& crossing) {
      return std::tuple{crossing.height, crossing.along, crossing.index};
    });
    int winding = 0;
    for (std::size_t i = 1; i < crossings_.size(); ++i) {
      winding -= crossings_[i - 1].direction;
      if (winding != 0 && !visit(crossings_[i - 1], crossings_[i], winding)) return false;
    }
    return true;
  }

 private:
  std::vector<ScanCrossing> crossings_;
};

}  // namespace linepick
