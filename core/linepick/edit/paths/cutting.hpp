// Splitting and trimming. Lines are cut where any visible line meets them, and a cut parts the
// path.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

// For what is left of a path of one line. Where a loop began means nothing, so a piece of it runs
// on across that place.
void heal_seam(Chain& chain, Unit unit);

// `point` must lie on the line.
Edit split_at(const Drawing& drawing, SegmentId id, Point point);
// `ids` must be in rising order, here and below.
Edit split_at_crossings(const Document& document, std::span<const SegmentId> ids);

// Takes each free end among these segments back along its path to the first crossing. Where that
// would leave nothing, only the shorter side goes.
Edit trim_ends(const Document& document, std::span<const SegmentId> ids);

// The stretch of a path that lies around a point, from one crossing or free end to the next.
struct Offcut {
  IndexRange path;
  Chain kept;
  Chain dropped;
};
// Absent if nothing crosses the path.
std::optional<Offcut> offcut_at(const Document& document, SegmentId id, Point point);

}  // namespace linepick
