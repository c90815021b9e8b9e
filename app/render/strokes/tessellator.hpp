// Turns a line into the marks that show it: its curve into straight pieces, those into dashes, and
// each of those into its ink. It leaves out whatever is too small to see.
#pragma once

#include <linepick/geometry/ink/curve_ink.hpp>

#include "render/colors.hpp"
#include "render/strokes/display_list.hpp"
#include "render/strokes/primitives.hpp"

namespace linepick {

// Whether the segment is in a path whose joints would show if they were painted twice.
constexpr bool covers_once(const Segment& segment) {
  return segment.path != 0 && segment.style.color.alpha < 255;
}

class Marker {
 public:
  Marker(const Look& look, const Box& region);

  const StrokeMaker& strokes() const { return maker_; }

  // Most lines are one stroke, whatever is around them.
  bool is_one_stroke(const ShownLine& line) const;
  std::optional<Stroke> stroke_for(const ShownLine& line) const;
  // For any other line.
  void add_marks(const ShownLine& line, Surroundings& surroundings, std::vector<Mark>& marks) const;

 private:
  bool needs_a_profile(const ShownLine& line) const;
  bool may_abut(const Segment& segment) const { return !look_.rings && !covers_once(segment); }
  Color color_for(const Segment& segment, double tone) const;
  bool are_too_fine(const Dashes& dashes) const;
  // The share of its length that is inked, if that is all that can be seen of its dashes. Else 1.
  double tone_of(const ShownLine& line) const;
  // Null if it is to be painted solid.
  const Dashes* dashes_to_show(const ShownLine& line) const;
  Interval part_in_sight(const ShapedSegment& piece, bool is_of_a_curve) const;
  void add_ink(const ShapedSegment& inked, double tone, std::vector<Mark>& marks) const;

  Look look_;
  StrokeMaker maker_;
  mutable LineColors colors_;
  Lens lens_;
};

}  // namespace linepick
