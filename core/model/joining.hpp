// Stringing lines into paths, and taking paths apart. No point moves.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick::detail {

enum class Colors { any, same };

// Joins the paths of these segments wherever two free ends on one layer are at the very same point.
// A joined path takes the place and the direction of the lowest of its parts.
Edit join_paths(const Drawing& drawing, std::span<const SegmentId> ids, Colors colors);

// Parts the segments from the rest of their paths. `ids` must be in rising order, here and below.
Edit break_loose(const Drawing& drawing, std::span<const SegmentId> ids);
// Makes each a lone line.
Edit break_into_lines(const Drawing& drawing, std::span<const SegmentId> ids);

Edit reverse_paths(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick::detail
