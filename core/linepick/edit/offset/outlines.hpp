// Presents chains as outlines, so that geometry/regions can find how they are nested.
#pragma once

#include <optional>
#include <span>

#include <linepick/edit/builders/chain.hpp>
#include <linepick/geometry/regions/nesting.hpp>

namespace linepick {

// The chain must be one path.
inline bool is_closed_outline(const Chain& chain) {
  return chain.front().segment.joined_a;
}

// Appends the span of each of the chain's segments. They point into the chain's curves.
void append_edges(const Chain& chain, std::vector<CurveSpan>& edges);

// The result refers to `chains`, and so must not outlive it.
OutlineList list_outlines(std::span<const Chain* const> chains);

// Returns an open chain closed by a straight line, if that line is short enough: its length times
// the chain's must be less than twice the enclosed area.
std::optional<Chain> close_if_nearly_closed(const Chain& chain);

}  // namespace linepick
