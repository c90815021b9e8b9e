// Puts each layer's paths in an order that shortens the pen's travel. No geometry changes.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct OrderRules {
  Ways ways = Ways::either;
  bool inside_first = false;
};

struct Ordered {
  Edit edit;
  // On the layers that the lines are on.
  double travel_before = 0;
  double travel_after = 0;
  // Layers left as they were, since parting their colours would have made the travel longer.
  std::size_t layers_left_mixed = 0;
  // With `inside_first`: outlines that still come before something inside them, in another pen.
  std::size_t early_outlines = 0;
  // And the end of one that may be meant to go round others, but is not closed.
  std::optional<Point> open_outline{};
};

// The lines must be visible. Each colour's paths come together, on top of the rest of their layer.
// A layer that would gain nothing is left, so travel grows only where `inside_first` needs that.
Ordered order_paths(const Drawing& drawing, std::span<const SegmentId> ids, OrderRules rules,
                    const Progress& progress = {});

}  // namespace linepick::plot
