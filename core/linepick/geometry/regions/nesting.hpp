// Finds which outlines lie inside which, and so which are holes. An outline is a ring (a closed
// path) or an open path. An open path can lie inside a ring but has nothing inside itself.
//
// The rings are taken from the smallest area to the largest. Each looks for the outlines whose
// boxes lie within its own, and tests three sample points of each by the even-odd rule. Those that
// are inside become its children, and are left out of later searches. So an outline's parent is the
// smallest ring round it, and even deep nesting costs only about O(n log n) for n outlines, plus
// two passes over their edges.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {

// Outlines whose edges are listed on demand, so that they need not all be copied at once.
struct OutlineList {
  std::size_t size = 0;
  // Appends an outline's edges in order, with one edge for a straight line and one for each chord
  // of a curve. Every outline must have at least one edge. The outline is closed if the first
  // edge's chord has `joined_a` set.
  std::function<void(std::size_t outline, std::vector<CurveSpan>& edges)> append_edges;
};

struct Nesting {
  std::optional<std::size_t> parent{};  // the smallest ring round it
  bool is_a_hole = false;               // whether it has a parent that is not a hole
  // If a ring is drawn more than once, all but one are copies. A copy has the original's parent,
  // and no children.
  std::optional<std::size_t> copy_of{};
  double area = 0;  // measured on its chords, and 0 if it is open
};

// Returns an entry for each outline. Rings that differ by no more than `tolerance` are copies. An
// outline that sticks out of a ring's box is not inside that ring.
std::vector<Nesting> find_nesting(const OutlineList& outlines, double tolerance);

// Returns the outlines that make up each solid shape: an outer one, followed by its holes. An
// island in a hole is a shape of its own. Copies are left out.
std::vector<std::vector<std::size_t>> group_with_holes(std::span<const Nesting> nesting);

// Returns an open outline that may have been meant to enclose closed ones, which would then be
// holes. Only bounding boxes are compared. First choice is an outline that nearly closes, and whose
// box holds a closed one. Failing that, the open outlines that are outside every closed one are
// taken together, and the first is returned if their joint box holds a closed one.
std::optional<std::size_t> find_broken_outline(const OutlineList& open, const OutlineList& closed);

}  // namespace linepick
