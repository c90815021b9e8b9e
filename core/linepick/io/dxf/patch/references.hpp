// Removes the pointers to deleted records from a patched file, because AutoCAD treats a dangling
// handle as damage.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

using HandleSet = std::unordered_set<std::uint64_t>;

// Returns the file without pointers to `deleted`. Objects that those records own, or that mean
// nothing without them, are deleted too, and so on until nothing changes; each round reads the file
// once. A hatch is detached (see below) if its boundary includes a deleted entity or a `split` one,
// which has lost some of its lines to new entities.
std::string remove_references_to(HandleSet deleted, const HandleSet& split, std::string bytes);

// Makes a hatch non-associative: it keeps its shape, but no longer follows its boundary entities.
void detach_hatch(EditableRecord& hatch);

}  // namespace linepick::dxf
