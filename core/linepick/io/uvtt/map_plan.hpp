// Plans what a tabletop map holds for a drawing: which of its layers count as walls or as portals
// (doors and windows), the points of each entry, the frame (the map's rectangle and scale), and
// what is lost. The writer of fresh files and the patcher of existing ones both work from this
// plan, and differ only in which layers they keep and in where they put the text.
#pragma once

#include <linepick/io/uvtt/contents.hpp>
#include <linepick/io/uvtt/uvtt.hpp>

namespace linepick::uvtt {

// One element of a map's list: a polyline of walls, or a portal, which has exactly two points.
struct PlannedEntry {
  MapLayer layer;
  std::span<const SegmentId> ids;  // the segments that it stands for
  std::vector<Point> points;       // in the map's coordinates
};

// For each layer of the drawing, what its lines become in the map, or nothing if they are left out.
// A layer with a standard name, such as Doors, goes by that name, and any other wall layer becomes
// Walls.
using LayerAssignment = std::vector<std::optional<MapLayer>>;

// A fresh file leaves hidden layers out.
LayerAssignment assign_layers_for_fresh_file(const Drawing& drawing);
// Saving in place must lose no lines, so a layer that was read from the map is kept even if it has
// been hidden or renamed. Throws an Error if any other layer's lines would be left out.
LayerAssignment assign_layers_for_patch(const Drawing& drawing);

// Visits the entries in paint order, and adds the curves and styles that they lose to `losses`.
void for_each_planned_entry(const Drawing& drawing, const MapFrame& frame,
                            const LayerAssignment& map_layers, LossReport& losses,
                            const std::function<void(PlannedEntry)>& visit);

// Returns a frame that covers the drawing's picture, or else its page, or else whole squares round
// its lines. `square` is the side of a square in the drawing's unit.
MapFrame natural_frame_of(const Drawing& drawing, double square);
// Adds a notice if the picture does not have the whole number of pixels per square that the map
// states.
void report_uneven_pixels(const Drawing& drawing, const MapFrame& frame, LossReport& losses);
void report_lost_properties(const Drawing& drawing, LossReport& losses);

}  // namespace linepick::uvtt
