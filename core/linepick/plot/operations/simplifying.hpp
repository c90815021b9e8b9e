// Drops the corners of paths that hardly bend them.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct Simplified {
  Edit edit;
  std::size_t corners_dropped = 0;
};

// Only corners between two of these lines go, where both are straight, even and alike. No centre
// line moves farther than the tolerance. Patterned paths are left.
Simplified simplify_paths(const Drawing& drawing, std::span<const SegmentId> ids, double tolerance,
                          const Progress& progress = {});

}  // namespace linepick::plot
