// Which outlines are holes.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>

namespace linepick {

struct Nesting {
  std::optional<std::size_t> parent{};  // the smallest that is round it
  bool is_a_hole = false;               // in one that is none
  // Of an outline that is drawn more than once, all but one are copies. Nothing lies in a copy.
  std::optional<std::size_t> copy_of{};
  double area = 0;  // 0 if it is open
};
// One that only overlaps another is not inside it, and neither is its copy: one that is the same
// but for the noise. Nothing is inside an open chain.
std::vector<Nesting> find_nesting(std::span<const Chain* const> outlines, double noise);

// An open chain with its gap bridged, if that is small beside what it goes round.
std::optional<Chain> closed_if_broken(const Chain& chain);

// An open chain that may be meant to go round closed ones, and so to make them holes: by itself, or
// with the others that lie in no closed one. Null if there is none.
const Chain* find_broken_outline(std::span<const Chain* const> open,
                                 std::span<const Chain* const> closed);

}  // namespace linepick
