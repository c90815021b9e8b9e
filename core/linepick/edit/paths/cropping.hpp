// Cropping: cuts lines and fills where they cross the boundary of an area, and keeps the inside or
// the outside. A line that runs along the boundary counts as inside.
//
// Lines are only shortened, so a shape's outline may be left open. Its fill is cut separately, and
// gets a closed boundary (model/objects/object.hpp), with its gradient or pattern where it was.
#pragma once

#include <span>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/regions/closed_area.hpp>

namespace linepick {

// A fill is cut if all of its shape's lines are among `ids`, or any of its boundary. Any other fill
// stays as it is, and so does a page's background.
Edit crop_lines(const Drawing& drawing, std::span<const SegmentId> ids, const ClosedArea& area,
                Keep keep);

}  // namespace linepick
