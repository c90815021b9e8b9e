// Changing the style of lines: their width, colour, caps, joins and taper.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

using StyleChange = std::function<void(FullStyle&)>;

// Calls `change` on the style of each segment. Caps, joins and dashes belong to a whole path, so
// `ids` must be whole paths if it changes one of those.
Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change);

// Makes the width change linearly with distance, from `widths.a` to `widths.b`, along the given
// lines of each path.
Edit taper(const Drawing& drawing, std::span<const SegmentId> ids, Ends<double> widths);
// Returns the lines as `taper` would leave them, in order of id, for a preview.
std::vector<Line> tapered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                                Ends<double> widths);

}  // namespace linepick
