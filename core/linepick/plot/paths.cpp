#include <linepick/plot/paths.hpp>

#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::plot {

Travel travel_on(const Drawing& drawing, LayerId layer) {
  Travel travel;
  Point reached;
  for (const SegmentId id : drawing.ids_in(drawing.layer_range(layer))) {
    if (is_boundary(drawing, id)) continue;
    const Segment& segment = drawing[id];
    if (starts_path(segment, id) && travel.lifts++ > 0)
      travel.distance += distance(reached, segment.a);
    reached = segment.b;
  }
  return travel;
}

Travel visible_travel(const Drawing& drawing) {
  Travel all;
  for (LayerId layer = 0; const Layer& properties : drawing.properties().layers) {
    const Travel own = properties.visible ? travel_on(drawing, layer) : Travel{};
    all = {all.distance + own.distance, all.lifts + own.lifts};
    ++layer;
  }
  return all;
}

}  // namespace linepick::plot
