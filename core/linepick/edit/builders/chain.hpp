// A chain is a list of lines that are to become a path, or several paths if it has breaks.
//
// Two neighbouring lines stay joined only if their ends coincide and both are marked as joined
// there. The same rule, applied to the last line and the first, closes the path. So an operation
// can drop or shorten lines freely, and `PathEdit` splits the path wherever that leaves a gap.
#pragma once

#include <span>
#include <vector>

#include <linepick/edit/builders/line.hpp>
#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

using Chain = std::vector<Line>;

// The ids must be in paint order, and include every chord of any curve among them.
Chain chain_of(const Drawing& drawing, std::span<const SegmentId> ids);
inline Chain chain_of(const Drawing& drawing, IndexRange path) {
  return chain_of(drawing, drawing.ids_in(path));
}

// Groups these lines by path, and calls `visit` with each group as a chain, in paint order. The
// other lines of those paths are left out.
template <class Visit>
void for_each_chain(const Drawing& drawing, std::span<const SegmentId> ids, Visit visit) {
  std::vector<SegmentId> sorted(ids.begin(), ids.end());
  drawing.sort_by_paint_order(sorted);
  for_each_path(drawing, sorted,
                [&](std::span<const SegmentId> group) { visit(chain_of(drawing, group)); });
}
// Returns the chains that `for_each_chain` visits.
std::vector<Chain> chains_of(const Drawing& drawing, std::span<const SegmentId> ids);

// The functions below take the drawing's unit, because that decides how finely a changed curve is
// divided into chords.

void reverse(Chain& chain, Unit unit);

// Appends these parts of a line, with free ends where it was cut. The first keeps the line's id.
void append_parts(const Line& line, std::span<const LinePart> parts, Unit unit, Chain& chain);

// The *seam* of a closed curve is the point at which it starts and ends. `chain` is what a cut has
// left of a path of one line. If that line was a closed curve, such as a circle, this merges the
// parts on either side of the seam into one curve. The user cannot see where a circle starts, and
// expects one arc to remain. Only two arcs, or two splines of the same degree, are merged, and not
// if they are dashed or tapered, or the cut was at the seam itself.
void merge_across_seam(Chain& chain, Unit unit);

}  // namespace linepick
