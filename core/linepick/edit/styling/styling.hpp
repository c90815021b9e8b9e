// Thickness, colour, caps, corners and dashes.
#pragma once

#include <functional>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

using StyleChange = std::function<void(FullStyle&)>;

// Caps, corners and dashes belong to a whole path, so a change to one must be given whole paths.
Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change);

// Runs the width evenly from one value to another, along as much of each path as is given.

// In the order of their ids.
std::vector<Line> tapered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                Ends<double> widths);
Edit taper(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths);

}  // namespace linepick
