// Makes dimensions, and changes them when what they measure changes.
//
// A dimension from a file is drawn in that file's own style, with its ticks or arrowheads and its
// font. So it is not drawn anew when a point moves, but stretched. In a frame whose first axis runs
// along the dimension line, each part goes with whichever it is nearest: one end, the other, or the
// text in the middle. The length is then replaced within the text, which keeps any prefix or
// suffix.
#pragma once

#include <linepick/model/content/content.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

struct DimensionLook {
  double text_height = 1;  // of capitals; the arrowheads are as long
  std::u32string suffix{};
  const Shaper* shaper = nullptr;
};

// Returns what follows the length in a new dimension, such as " mm".
std::u32string unit_suffix(Unit unit);

// Draws a linear or an aligned dimension, in coordinates whose y axis points up.
Annotation draw_dimension(const Dimension& dimension, const DimensionLook& look);

// Returns where the label's wording has the length, as the dimension's format writes it.
std::optional<std::size_t> find_length_in(const Label& label, const Dimension& dimension);

// Returns a linear or an aligned dimension with its points at these places in the drawing. One that
// cannot state its new value is marked as stale.
Content with_measured_points(const Content& dimension, std::span<const Point> points);
Content marked_stale(const Content& dimension);
// For a drawing whose numbers have been given another unit. Returns nothing unless the dimension
// states the drawing's own numbers, followed by the old unit.
std::optional<Content> with_unit_corrected(const Content& dimension, Unit from, Unit to);

// Returns a dimension that has been moved, turned or scaled, with its text the right way round.
// `scale` is the factor by which the real thing has grown, which is 1 for a change of unit.
Content after_transform(const Content& dimension, double scale, bool y_up);

}  // namespace linepick
