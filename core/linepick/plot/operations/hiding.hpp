// Removes what lies under later closed paths, so that a plot looks as if those were opaque.
#pragma once

#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct Hidden {
  Edit edit;
  std::size_t closed_paths = 0;
  std::size_t paths_cut = 0;
  std::size_t paths_removed = 0;
};

// Among the whole paths of these lines, across layers. A line along an outline counts as under it.
// The outlines of one filled element of the source, which may be null, are one shape with holes.
Hidden hide_covered_lines(const Drawing& drawing, std::span<const SegmentId> ids,
                          const Source* source, const Progress& progress = {});

}  // namespace linepick::plot
