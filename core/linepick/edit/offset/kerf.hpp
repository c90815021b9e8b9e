// Compensates for the kerf, which is the width of material that a laser or a blade removes. Each
// outline moves by half of it: outwards for a part, and inwards for a hole.
//
// Holes are found by nesting, among the selected outlines and the other outlines of the same pens.
// A *pen* is a layer and a colour, and stands for one machine operation. Moving an outline the
// wrong way ruins the part. So every offset is computed and checked first, and if the drawing
// leaves any doubt, nothing is moved.
#pragma once

#include <span>

#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

// Whether the outermost selected outlines are parts or holes. By default their nesting decides.
enum class Outermost { as_nested, parts, holes };

struct KerfRefusal : Error {
  enum class Cause {
    open,  // an open outline leaves it unclear which side is inside
    crosses_itself,
    too_narrow,        // the outline would vanish
    too_close,         // its cut would bite into a neighbour
    surrounded,        // it is inside an unselected outline that is open, or of another pen
    may_be_the_frame,  // it holds nested outlines, and may be only the sheet's frame
  };

  KerfRefusal(Cause why, Point where)
      : Error("the outlines cannot be moved"), cause(why), place(where) {}

  Cause cause;
  Point place;
};

// Lines on layers that are not sent to the machine are ignored, unless no other lines are selected.
// Open paths are left as they are. Throws a KerfRefusal unless every closed outline can be moved.
OffsetResult allow_for_kerf(const Drawing& drawing, std::span<const SegmentId> ids, double kerf,
                            Join corner, Outermost outermost = Outermost::as_nested);

}  // namespace linepick
