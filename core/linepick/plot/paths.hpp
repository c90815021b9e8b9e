// The facts about paths that the plotter operations share: their ends, whether they may be
// reversed, and the pen's travel between them.
#pragma once

#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

inline TourNode ends_of(const Drawing& drawing, IndexRange path) {
  const auto ids = drawing.ids_in(path);
  return {drawing[ids.front()].a, drawing[ids.back()].b};
}

// Whether the path has dashes or SVG markers, such as arrowheads, which would shift if it were
// reversed or started elsewhere.
inline bool is_patterned(const Drawing& drawing, IndexRange path) {
  const SegmentId first = drawing.ids_in(path).front();
  return decoration_of(drawing, first) != Decoration{} || object_of(drawing, first).markers;
}

struct Travel {
  double distance = 0;    // from the end of each path to the start of the next in its layer
  std::size_t lifts = 0;  // one for each path
};
Travel travel_on(const Drawing& drawing, LayerId layer);
Travel visible_travel(const Drawing& drawing);

}  // namespace linepick::plot
