// Making groups and dissolving them. Groups are described in model/objects/object.hpp.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>

namespace linepick {

// Puts the whole groups, shapes and paths that hold these segments into a new group. If they are
// only a part of one group, the new one is nested in that. They are gathered at the topmost one's
// place in the paint order, and so on its layer.
Edit make_group(const Document& document, const IdSet& ids);

// Dissolves the outermost groups that are wholly among these segments. Groups that were inside them
// remain. Throws an Error if there is none.
Edit dissolve_groups(const Document& document, const IdSet& ids);

}  // namespace linepick
