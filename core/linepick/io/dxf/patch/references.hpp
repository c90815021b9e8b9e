// Sees to it that nothing points at a record that has been deleted.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

using HandleSet = std::unordered_set<std::uint64_t>;

// What belonged to the deleted records, or means nothing without them, goes too. `split`
// are entities that are now only some of what they were, which no hatch can go on following.
std::string remove_references_to(HandleSet deleted, const HandleSet& split, std::string bytes);

// It keeps its shape, and no longer follows the entities that it was made from.
void detach_hatch(EditableRecord& hatch);

}  // namespace linepick::dxf
