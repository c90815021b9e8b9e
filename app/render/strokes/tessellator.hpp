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

class Tessellator {
 public:
  Tessellator(const RenderOptions& options, const Box& region);

  const PrimitiveBuilder& strokes() const { return builder_; }

  // Most lines are one stroke, whatever is around them.
  bool is_one_stroke(const DisplaySegment& line) const;
  std::optional<StrokeInstance> stroke_for(const DisplaySegment& line) const;
  // For any other line.
  void tessellate(const DisplaySegment& line, PathContext& context,
                  std::vector<Primitive>& primitives) const;

 private:
  bool needs_a_profile(const DisplaySegment& line) const;
  bool may_abut(const Segment& segment) const { return !options_.rings && !covers_once(segment); }
  Color color_for(const Segment& segment, double tone) const;
  bool are_too_fine(const Dashes& dashes) const;
  // The share of its length that is inked, if that is all that can be seen of its dashes. Else 1.
  double tone_of(const DisplaySegment& line) const;
  // Null if it is to be painted solid.
  const Dashes* dashes_to_show(const DisplaySegment& line) const;
  Interval part_in_sight(const ShapedSegment& piece, bool is_of_a_curve) const;
  void add_ink(const ShapedSegment& inked, double tone, std::vector<Primitive>& primitives) const;

  RenderOptions options_;
  PrimitiveBuilder builder_;
  mutable LineColors colors_;
  Lens lens_;
};

}  // namespace linepick
