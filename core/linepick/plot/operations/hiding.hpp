// Hidden-line removal: cuts away what lies under closed paths that are painted later, so that a
// plot looks as if those were opaque.
//
// The closed paths, called covers, are indexed by their boxes. The paths are then taken in paint
// order, and each line is clipped to the outside of every nearby cover. A cover leaves the index
// when its own turn comes, so the index holds only those above the path in hand. The cost grows
// with the number of pairs of a line and a cover whose boxes meet.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct HideResult {
  Edit edit;
  std::size_t closed_paths = 0;
  std::size_t paths_cut = 0;
  std::size_t paths_removed = 0;
};

// Works on the whole paths that hold these lines, across layers. A line that runs along an outline
// counts as under it. `source` is the file that the drawing was read from, and may be null. The
// outlines of one filled element of that file form one cover with holes.
HideResult hide_covered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                              const Source* source, const Progress& progress = {});

}  // namespace linepick::plot
