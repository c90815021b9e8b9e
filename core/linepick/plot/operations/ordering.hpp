// Orders each layer's paths so as to shorten the pen's travel between them. Paths may be reversed,
// or start at another vertex, but no line moves.
//
// A layer's paths are split by colour, so that each pen is needed once. Each colour gets a short
// *tour*, which is an order with little travel (path_visits.hpp), or an inside-first order for a
// cutter (containment.hpp). The cost is that of the tours, about O(n log n).
//
// Which fill is on top never changes where that would show (edit/regions/raising.hpp). A shape that
// overlaps nothing moves whole. Any other leaves its fill behind, and a path that a fill hides
// stays under it.
#pragma once

#include <linepick/edit/regions/raising.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct OrderRules {
  PathDirection direction = PathDirection::either;  // whether open paths may be reversed
  bool inside_first = false;  // whether an outline must come after all that is inside it
  FillOrder fill_order = FillOrder::may_change_unseen;
};

struct OrderResult {
  Edit edit;
  // The travel on the layers that hold the given lines.
  double travel_before = 0;
  double travel_after = 0;
  // Counts the layers that were left as they were, because grouping their colours would have
  // lengthened the travel.
  std::size_t layers_left_mixed = 0;
  std::size_t covered_paths = 0;  // these stay where they are, because fills lie over them
  // With `inside_first`, this counts the outlines that still come before something inside them,
  // because that has another layer or colour.
  std::size_t early_outlines = 0;
  // With `inside_first`, this is an end of an open path that may have been meant to enclose others.
  std::optional<Point> open_outline{};
};

// The lines must be visible. Each colour's paths are put together, on top of the rest of their
// layer. A layer that would gain nothing is left alone, so the travel grows only where
// `inside_first` needs it to.
OrderResult order_paths(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
                        const Progress& progress = {});

}  // namespace linepick::plot
