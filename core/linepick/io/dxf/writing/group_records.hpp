// The rules for GROUP objects that apply both to new files and to patched ones. A GROUP cannot hold
// another, so each lists all the entities that are in it at any depth.
#pragma once

#include <cstdint>
#include <span>

#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

// Every level lists an entity again, so groups that are nested more deeply are not written.
inline constexpr std::size_t deepest_written_group = 16;

// Prints the groups of a GROUP that follow its owner: an empty description (300), that it has no
// name (70), that it can be selected (71), and its members (340).
inline void write_group_members(std::span<const std::uint64_t> members, Output& out) {
  out.print("100\nAcDbGroup\n300\n\n70\n1\n71\n1\n");
  for (const std::uint64_t member : members) out.print("340\n{:X}\n", member);
}

}  // namespace linepick::dxf
