// Links each loop of a fill to the lines that it lies along, so that it follows when they are
// reshaped (model/editing/traced_loops.hpp).
//
// The links are found from the geometry and not from an associative hatch's handles, since those do
// not say which part of an entity an edge lies on, and most exporters leave them out. The middles
// of the loops' edges are put in a box tree, in which each line looks for those that it passes
// through. An edge that lies along several lines takes the one whose path covers most of its loop.
//
// The cost is O(n log m) for n segments and m edges. The search has a budget in proportion to the
// drawing's size, so a pile of coincident fills may leave some of them unlinked.
#pragma once

#include <functional>

#include <linepick/model/objects/object_table.hpp>

namespace linepick {

using ScopeOf = std::function<ObjectId(SegmentId)>;

// The drawing must be as it was read. A boundary is linked only to lines that have the same scope,
// such as one copy of a block.
void trace_outlines(Drawing& drawing, const ScopeOf& scope_of);

}  // namespace linepick
