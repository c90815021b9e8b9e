// Runs the width evenly from one value to another, along as much of each path as is given.
#pragma once

#include <linepick/edit/path_edit.hpp>

namespace linepick {

// In the order of their ids.
std::vector<Piece> tapered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                 Ends<double> widths);
Edit taper(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths);

}  // namespace linepick
