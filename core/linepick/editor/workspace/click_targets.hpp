// What the pointer selects: with a click, with a double click, and with a box. The setting Pick
// says whether that is lines, paths or whole objects.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// Returns the outermost group around the segment, or else its shape, or else the part that it is
// the outline of, or else its path.
std::vector<SegmentId> whole_object_of(const Document& document, SegmentId id);

// Whether the line, or all of the shape that has the fill, is selected.
bool has_selected(const Workspace& workspace, const ObjectHit& hit);

// A fill gives its shape. A line gives all that looks like one line with it, or the paths of that.
// A line of a text in a single-stroke font gives all of the text.
// If objects are picked, both give the whole object.
std::vector<SegmentId> taken_by_click(const Workspace& workspace, const ObjectHit& hit);

// Returns the first of these that is more than `level`, which must hold the segment: its paths, the
// segment's shape, and each group around that. If there is no group, the parts around it follow.
// At the top, it returns `level`.
std::vector<SegmentId> one_level_up(const Document& document, SegmentId id,
                                    std::span<const SegmentId> level);

// If paths or objects are picked, an enclosing box takes only those that are wholly inside it, and
// a touching box takes all of any that it touches.
std::vector<SegmentId> taken_by_area(const Workspace& workspace, const AreaPreview& area);

}  // namespace linepick
