// Hidden-line removal: cuts away the lines that lie under opaque fills, so that a plot looks as the
// screen does. With no fills, every closed path is taken to be opaque.
//
// The paths are taken in paint order, and each line is clipped to the outside of every nearby cover
// that is painted later (edit/regions/covers.hpp). The fills stay as they are.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct HideResult {
  Edit edit;
  bool follows_fills = false;
  std::size_t covers = 0;  // the opaque fills, or else the closed paths
  std::size_t paths_cut = 0;
  std::size_t paths_removed = 0;
  std::size_t masks = 0;  // the white shapes with no stroke, whose edges are no longer lines
};

// Works on the whole paths that hold these segments, and on their fills, across layers. A line that
// runs along an outline counts as under it.
HideResult hide_covered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                              const Progress& progress = {});

}  // namespace linepick::plot
