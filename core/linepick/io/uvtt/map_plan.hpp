// A drawing in a map's terms, for a fresh file and for one that is handed back.
#pragma once

#include <linepick/io/uvtt/contents.hpp>
#include <linepick/io/uvtt/uvtt.hpp>

namespace linepick::uvtt {

// A path of walls, or one line of a door.
struct Stroke {
  MapLayer layer;
  std::span<const SegmentId> ids;
  std::vector<Point> points;
};

// `parts` says what each layer is. One that is none is left out. What the lines lose is reported.
void for_each_stroke(const Drawing& drawing, const MapFrame& frame,
                     std::span<const std::optional<MapLayer>> parts, LossReport& losses,
                     const std::function<void(Stroke)>& visit);
// By its name, and else Walls if it is one.
std::optional<MapLayer> usual_part_of(const Drawing& drawing, std::size_t layer);

// It covers the picture, or else the page, or else whole squares round the lines.
MapFrame own_frame_of(const Drawing& drawing, double square);
void report_uneven_pixels(const Drawing& drawing, const MapFrame& frame, LossReport& losses);
void report_lost_properties(const Drawing& drawing, LossReport& losses);

}  // namespace linepick::uvtt
