// Sees to it that nothing points at a record that has been deleted.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

using Handles = std::unordered_set<std::uint64_t>;

// What belonged to the deleted records, or means nothing without them, goes too. `parted`
// are entities that are now only some of what they were, which no hatch can go on following.
std::string without_references_to(Handles deleted, const Handles& parted, std::string bytes);

// It keeps its shape, and no longer follows the entities that it was made from.
void detach_hatch(Entity& hatch);

}  // namespace linepick::dxf
