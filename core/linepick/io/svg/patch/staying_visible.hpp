// Keeps reshaped lines from vanishing in other programs. Filters and gradients are usually measured
// by the element's box, and paint nothing if that has no height. A filter also cuts off whatever
// leaves its region.
#pragma once

#include <linepick/io/svg/patch/draft.hpp>

namespace linepick::svg {

// Of some lines, in an element's user space.
struct Extent {
  void include(const Drawing& drawing, SegmentId id, const Transform& to_user_space);

  Box centre_lines;
  double half_width = 0;
};

// If need be, gives the element a copy of its filter with a region that holds the lines.
void widen_filter(Draft& draft, const Extent& lines);

// Gives it a plain stroke, if its gradient or pattern would no longer be painted. Returns whether
// so.
bool replace_unpaintable_stroke(Draft& draft, const Extent& lines);

}  // namespace linepick::svg
