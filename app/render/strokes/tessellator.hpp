// Turns a segment into the primitives that draw it at the current zoom.
//
// Most segments are a single stroke. Any other goes through three stages: its curve is flattened to
// a tenth of a pixel, the pieces are cut into dashes, and the ink of each dash (the area that it
// covers) is split into convex pieces for its body, caps and joins. Every stage drops what is
// outside the region or too small to see, so the cost follows what is visible, and not a line's
// length or its number of dashes.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/ink/curve_ink.hpp>

#include "render/colors.hpp"
#include "render/painting/display_list.hpp"
#include "render/strokes/primitives.hpp"

namespace linepick {

// A translucent path would look darker wherever its primitives overlap, unless it is drawn in
// two passes (painting/batch_builder.hpp).
constexpr bool is_in_translucent_path(const Segment& segment) {
  return segment.path != 0 && segment.style.color.alpha < 255;
}

class Tessellator {
 public:
  // `region` is the part of the target that is being painted, in pixels. The mapping must have an
  // inverse.
  Tessellator(const RenderOptions& options, const Box& region, const PixelMapping& mapping);

  // While this is on, colours are not adjusted to be visible on the paper.
  void keep_true_colors(bool keeps) { keeps_true_colors_ = keeps; }

  // These two are the fast path, which does not look at the segment's neighbours. The second needs
  // the first to be true, and returns nothing for a stroke that is out of sight.
  bool is_single_stroke(const DisplaySegment& item) const;
  std::optional<StrokeInstance> build_single_stroke(const DisplaySegment& item) const;

  // Appends the primitives of any segment.
  void tessellate(const DisplaySegment& item, PathContext& context,
                  std::vector<Primitive>& primitives) const;

 private:
  // Whether the segment's taper or joins can be seen at this zoom, so that caps cannot draw it.
  bool needs_end_shapes(const DisplaySegment& item) const;
  bool are_too_fine(const Dashes& dashes) const;
  // Dashes that are too fine to see are drawn as a solid, paler line. Returns the fraction of the
  // length that they ink, or 1 for any other segment.
  double ink_density(const DisplaySegment& item) const;
  // Returns null if the segment is to be drawn solid.
  const Dashes* visible_dashes(const DisplaySegment& item) const;
  // Returns the range of the piece's parameter whose ink may reach the region.
  Interval visible_range(const ShapedSegment& piece, bool is_of_curve) const;

  // Here and below, `density` is the result of `ink_density`.
  Color display_color(const Segment& segment, double density) const;
  std::optional<StrokeInstance> build_stroke(const Segment& segment, double density) const;
  // Appends the primitives of a piece that is straight and solid.
  void add_ink(const ShapedSegment& piece, double density,
               std::vector<Primitive>& primitives) const;

  RenderOptions options_;
  PrimitiveBuilder builder_;
  mutable LineColors colors_;
  mutable LineColors true_colors_{Paper::automatic};
  bool keeps_true_colors_ = false;
  RefinementArea refinement_area_;  // a circle round the region, in the drawing's coordinates
};

}  // namespace linepick
