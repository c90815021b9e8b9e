// The allowance for a cutter's width: parts grow by half of it, and holes shrink.
//
// Holes are found by nesting, among the selected outlines and the others of their pens. Moving an
// outline the wrong way ruins the part, so where the drawing leaves a doubt, nothing is moved.
#pragma once

#include <span>

#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

// What the outermost selected outlines are.
enum class Outermost { as_nested, parts, holes };

struct KerfRefusal : Error {
  enum class Cause {
    open,  // which side is which depends on an outline that is open
    crosses_itself,
    too_narrow,        // it would vanish
    too_close,         // its cut would bite into a neighbour
    surrounded,        // an unselected outline that is open, or of another pen, lies round it
    may_be_the_frame,  // it lies round nested outlines, and no other of its pen lies in any
  };

  KerfRefusal(Cause why, Point where)
      : Error("the outlines cannot be moved"), cause(why), place(where) {}

  Cause cause;
  Point place;
};

// Lines on layers that are not sent to the machine play no part, unless only those are selected.
// Open paths are left as they are. Throws a KerfRefusal unless every closed outline can be moved.
OffsetResult allow_for_kerf(const Drawing& drawing, std::span<const SegmentId> ids, double kerf,
                            Join corner, Outermost outermost = Outermost::as_nested);

}  // namespace linepick
