// Asks Clipper, which knows only straight edges between whole numbers, about a loop of true lines.
#pragma once

#include <linepick/edit/offset/path_offset.hpp>

namespace linepick {

// A stretch of one leg that is on the edge of the area. Its ends are only as good as the chords.
struct Pass {
  std::uint32_t leg = 0;
  Point from;
  Point to;
  // Roughly how far along the leg those are.
  double from_along = 0;
  double to_along = 0;
  bool runs_on = false;  // to the leg's end, and into the next leg
};
using Ring = std::vector<Pass>;

struct WindingEdge {
  std::vector<Ring> rings;  // they run the way that their legs do
  double sag = 0;           // no chord strayed farther
  double hair = 0;          // nor did rounding move a point farther
  bool is_simple = false;   // the loop does not meet itself
};

// Of the area that the loop winds round to the left, or else to the right. What misses by a hair to
// touch, on the side of `distance`, does touch.
WindingEdge edge_of_winding(std::span<const Leg> loop, bool to_the_left, double distance);

// Whether it winds twice or more round a good share of its box, and far more than `slip`. That is
// told from a few rows, where Clipper would go through every crossing.
bool is_plainly_tangled(std::span<const LineOrArc> loop, double sag, double slip);

// The areas that a loop winds round twice, or the wrong way. It has none unless it crosses itself.
struct Tangles {
  double largest = 0;
  double total = 0;
};
Tangles tangles_of(std::span<const LineOrArc> loop, double sag);

}  // namespace linepick
