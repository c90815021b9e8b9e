// A drawing in a map's terms, for a fresh file and for one that is handed back.
#pragma once

#include <linepick/io/uvtt/contents.hpp>
#include <linepick/io/uvtt/uvtt.hpp>

namespace linepick::uvtt {

// A path of walls, or one line of a door.
struct PlannedEntry {
  MapLayer layer;
  std::span<const SegmentId> ids;
  std::vector<Point> points;
};

using LayerAssignment = std::vector<std::optional<MapLayer>>;

LayerAssignment assign_layers_for_fresh_file(const Drawing& drawing);
LayerAssignment assign_layers_for_patch(const Drawing& drawing);

void for_each_planned_entry(const Drawing& drawing, const MapFrame& frame,
                            const LayerAssignment& map_layers, LossReport& losses,
                            const std::function<void(PlannedEntry)>& visit);

// It covers the picture, or else the page, or else whole squares round the lines.
MapFrame natural_frame_of(const Drawing& drawing, double square);
void report_uneven_pixels(const Drawing& drawing, const MapFrame& frame, LossReport& losses);
void report_lost_properties(const Drawing& drawing, LossReport& losses);

}  // namespace linepick::uvtt
