// Finds the outlines and lines that are as large as some others, such as all holes of one diameter.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/id_set.hpp>

namespace linepick {

// Returns these segments, and the editable ones that match them. An outline (parts.hpp) that is
// wholly among them matches every outline with the same length and the same area, however that is
// turned. Any other line matches every line with the same length.
std::vector<SegmentId> segments_of_same_size(const Drawing& drawing, const IdSet& ids);

}  // namespace linepick
