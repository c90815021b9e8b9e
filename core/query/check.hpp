// Finds what spoils a cut or lets a token through, among the visible lines. It goes by centre
// lines; docs/editing.md has the definitions.
#pragma once

#include <linepick/model/document.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::detail {

struct Finding {
  SegmentId id = no_segment;     // the line that a fix would change
  SegmentId other = no_segment;  // the one it falls short of, or repeats
  // A gap runs from the loose end to where that belongs, and a duplicate along the shared part.
  Point from{};
  Point to{};

  Point place() const { return midpoint(from, to); }
  double size() const { return distance(from, to); }
};

struct Findings {
  std::vector<Finding> gaps{};
  std::vector<Finding> duplicates{};
  std::vector<Finding> zero_length{};
  std::size_t dots = 0;  // among those of zero length

  std::size_t size() const { return gaps.size() + duplicates.size() + zero_length.size(); }
};

// 0.1 mm, about a laser's kerf, or a hundredth of a drawing that is smaller than 10 mm.
double default_gap(const Drawing& drawing);

// `gap` is the farthest that an end may be from a line and still be meant to meet it.
Findings check(const Document& document, double gap, const Progress& progress = {});

// A line of no length that is there to be seen, and which a fix leaves.
bool is_dot(const Drawing& drawing, SegmentId id);

// Every visible line, with neighbours together: searches then find their memory at hand.
std::vector<SegmentId> in_spatial_order(const SpatialIndex& index);

// These give all that a fix must deal with: a pair of ends from both sides, the better side to move
// first, and gaps that are mere rounding too. They look at the lines in `ids`, in whatever order.
std::vector<Finding> find_gaps(const Document& document, std::span<const SegmentId> ids, double gap,
                               const Progress& progress);
std::vector<Finding> find_duplicates(const Document& document, std::span<const SegmentId> ids,
                                     double gap, const Progress& progress);
std::vector<Finding> find_zero_length(const Drawing& drawing);

}  // namespace linepick::detail
