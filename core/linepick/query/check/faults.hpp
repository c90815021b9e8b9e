// The types shared by the Check command, which finds faults such as gaps and doubled lines, and the
// Fix command, which mends them: sets of faults, lists of findings, and the distances that they go
// by. docs/check.md has the definitions.
#pragma once

#include <array>
#include <bitset>
#include <initializer_list>
#include <map>
#include <vector>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/query/findings.hpp>

namespace linepick {

inline constexpr std::array all_faults{
    Fault::gap,         Fault::near_miss,      Fault::duplicate,
    Fault::zero_length, Fault::unjoined,       Fault::gap_between_pens,
    Fault::open_end,    Fault::overlap,        Fault::off_page,
    Fault::dot,         Fault::stale_dimension};

// `Fault` lists the kinds that Fix can mend first, and `unjoined` is the last of them.
constexpr bool is_fixable(Fault fault) {
  return fault <= Fault::unjoined;
}

class Faults {
 public:
  Faults(std::initializer_list<Fault> faults) {
    for (const Fault fault : faults) set(fault, true);
  }
  static Faults all() {
    Faults faults{};
    faults.bits_.set();
    return faults;
  }

  bool has(Fault fault) const { return bits_[static_cast<std::size_t>(fault)]; }
  void set(Fault fault, bool wanted) { bits_[static_cast<std::size_t>(fault)] = wanted; }

 private:
  std::bitset<all_faults.size()> bits_;
};

// Returns a finding's two points in a standard order, whichever end it was found from. Gaps are
// sorted by this.
inline auto ends_of(const Finding& finding) {
  const std::pair from{finding.from.x, finding.from.y};
  const std::pair to{finding.to.x, finding.to.y};
  return std::pair{std::min(from, to), std::max(from, to)};
}

// The part of a curve that lies on another line. The `Finding` itself covers only the chord in the
// middle of that part.
struct SharedCurvePart {
  Interval part;  // a range of the curve's t
  double length = 0;
};

class Findings {
 public:
  const std::vector<Finding>& operator[](Fault fault) const {
    return lists_[static_cast<std::size_t>(fault)];
  }
  void reserve(Fault fault, std::size_t count) {
    lists_[static_cast<std::size_t>(fault)].reserve(count);
  }
  void add(const Finding& finding) {
    lists_[static_cast<std::size_t>(finding.fault)].push_back(finding);
  }

  void add(const Finding& finding, const SharedCurvePart& shared) {
    add(finding);
    curve_parts_[{finding.fault, finding.id}] = shared;
  }
  // Returns null unless the finding is of a curve that lies on another line.
  const SharedCurvePart* curve_part_of(const Finding& finding) const {
    const auto found = curve_parts_.find({finding.fault, finding.id});
    return found != curve_parts_.end() ? &found->second : nullptr;
  }
  double size_of(const Finding& finding) const {
    return curve_part_of(finding) != nullptr ? curve_part_of(finding)->length : finding.size();
  }

  std::size_t count(Faults faults) const {
    std::size_t total = 0;
    for (const Fault fault : all_faults) total += faults.has(fault) ? (*this)[fault].size() : 0;
    return total;
  }

 private:
  std::array<std::vector<Finding>, all_faults.size()> lists_;
  std::map<std::pair<Fault, SegmentId>, SharedCurvePart> curve_parts_;
};

// Whether two lines have the same *pen*, which is a layer and a colour. Unlike `pen_of` in
// model/layers.hpp, it tells opacities apart, since Fix must not change the picture.
inline bool same_pen(const Drawing& drawing, const Segment& one, const Segment& other) {
  return one.style.color == other.style.color &&
         (one.layer == other.layer ||
          pen_layer(drawing, one.layer) == pen_layer(drawing, other.layer));
}

// Returns the width rounded to a float, for comparisons. Widths that were equal may differ in their
// last bits after a transform.
constexpr float rounded_width(const Segment& segment) {
  return static_cast<float>(segment.style.width);
}

struct CheckDistances {
  // The farthest that an end may be from a line and still be meant to meet it.
  double gap = 0;

  // Lines that run this near to each other are one line, drawn twice.
  double doubled() const { return gap / 5; }
  // Points this near to each other differ only by how their numbers were printed.
  double same() const { return gap / 1000; }
};

}  // namespace linepick
