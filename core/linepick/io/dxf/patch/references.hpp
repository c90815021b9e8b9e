// Removes the pointers to deleted records from a patched file, because AutoCAD treats a dangling
// handle as damage, and adds the pointers between records that were written apart.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

using HandleSet = std::unordered_set<std::uint64_t>;

// Returns the file without pointers to `deleted`. Objects that those records own, or that mean
// nothing without them, are deleted too, and so on until nothing changes; each round reads the file
// once. A hatch is detached (see below) if its boundary includes a deleted entity or a `split` one,
// which has lost some of its lines to new entities.
std::string remove_references_to(HandleSet deleted, const HandleSet& split, std::string bytes);

// Each of these is keyed by the handle of the record that is to change. A *reactor* is a pointer
// from an entity back to a group or a hatch that lists it.
struct RecordLinks {
  using Handles = std::vector<std::uint64_t>;

  std::unordered_map<std::uint64_t, Handles> new_reactors;
  std::unordered_map<std::uint64_t, Handles> old_reactors;  // these are removed
  // The entities that each loop of a hatch follows. The hatch must not be associative yet.
  std::unordered_map<std::uint64_t, std::vector<Handles>> outlines;
};

// Returns the file with these changes. If there are any, it reads the file once.
std::string link_records(const RecordLinks& links, std::string bytes);

void add_reactor(EditableRecord& record, std::uint64_t handle);

// Makes a hatch non-associative: it keeps its shape, but no longer follows its boundary entities.
void detach_hatch(EditableRecord& hatch);

}  // namespace linepick::dxf
