// What Order, Merge and Split by Colour share, as commands that raise lines over the fills.
#pragma once

#include <linepick/edit/regions/raising.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

inline FillOrder fill_order_for(const Workspace& workspace) {
  return workspace.needs_only_lines ? FillOrder::may_change : FillOrder::may_change_unseen;
}

// Returns a sentence to append to the command's result, which is empty if no path was left.
inline std::string note_on_covered_paths(std::size_t count) {
  if (count == 0) return "";
  return ". Paths left in place, so that the same fills are on top: " + std::to_string(count) +
         ". Hide Covered Lines frees those under opaque fills";
}

}  // namespace linepick
