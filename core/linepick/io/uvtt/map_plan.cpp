#include <linepick/io/uvtt/map_plan.hpp>

#include <fmt/core.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/uvtt/wall_simplifier.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::uvtt {
namespace {

// A map's y axis points down. Subtracting from 0, unlike negating, never gives -0.
Point to_map_coordinates(Point point, const Drawing& drawing, const MapFrame& frame) {
  point = (point - frame.origin) / frame.square;
  if (drawing.properties().y_up) point.y = 0 - point.y;
  return frame.square == 1 ? point : without_float_noise(point);
}

// A map's lines read back as solid hairlines in the colours of the standard layers.
void report_lost_style(const Drawing& drawing, SegmentId id, double square, LossReport& losses) {
  if (!starts_line(drawing, id)) return;
  if (curve_at(drawing, id) != nullptr) losses.add_curve(WallSimplifier::max_deviation * square);
  const Style& style = drawing[id].style;
  if (style.width > 0 || detail_of(drawing, id).dashes ||
      std::ranges::count(all_map_layers, style.color, color_of) == 0)
    losses.add(Loss::looks);
}

std::optional<MapLayer> default_map_layer(const Layer& layer) {
  if (const auto map_layer = map_layer_of(layer)) return map_layer;
  if (layer.visible && layer.is_a_wall) return MapLayer::walls;
  return std::nullopt;
}

}  // namespace

LayerAssignment assign_layers_for_fresh_file(const Drawing& drawing) {
  LayerAssignment map_layers;
  for (const Layer& layer : drawing.properties().layers)
    map_layers.push_back(layer.visible ? default_map_layer(layer) : std::nullopt);
  return map_layers;
}

LayerAssignment assign_layers_for_patch(const Drawing& drawing) {
  LayerAssignment map_layers;
  for (const Layer& layer : drawing.properties().layers) {
    const auto id = static_cast<LayerId>(map_layers.size());
    const auto origin = layer.source.origin;
    // The reader adds its layers in the order of MapLayer, so a layer's original id is its kind.
    map_layers.push_back(origin && !map_layer_of(layer) ? static_cast<MapLayer>(*origin)
                                                        : default_map_layer(layer));
    if (!map_layers.back() && drawing.layer_range(id).size() > 0)
      throw Error(fmt::format("a map has only walls and doors, and the layer {} is {}", layer.name,
                              layer.visible ? "no wall" : "hidden"));
  }
  return map_layers;
}

void for_each_planned_entry(const Drawing& drawing, const MapFrame& frame,
                            const LayerAssignment& map_layers, LossReport& losses,
                            const std::function<void(PlannedEntry)>& visit) {
  WallSimplifier simplifier(drawing, frame.square);
  for_each_path(drawing, drawing.paint_order(), [&](std::span<const SegmentId> path) {
    const auto map_layer = map_layers[drawing[path.front()].layer];
    if (!map_layer) return;
    for (const SegmentId id : path) report_lost_style(drawing, id, frame.square, losses);

    std::vector<Point> points{to_map_coordinates(drawing[path.front()].a, drawing, frame)};
    // A portal is one straight line, so each side of the simplified path is an entry of its own.
    for (std::size_t first = 0; const auto& [segments_passed, to] : simplifier.simplify(path)) {
      points.push_back(to_map_coordinates(to, drawing, frame));
      if (holds_portals(map_layer))
        visit({*map_layer,
               path.subspan(first, std::max<std::size_t>(segments_passed - first, 1)),
               {points.end() - 2, points.end()}});
      first = segments_passed;
    }
    if (!holds_portals(map_layer)) visit({*map_layer, path, std::move(points)});
  });
}

MapFrame natural_frame_of(const Drawing& drawing, double square) {
  const auto& underlay = drawing.setup().underlay;
  std::optional<Page> rectangle = underlay ? underlay->place : drawing.properties().page;
  if (rectangle) {
    rectangle = {without_float_noise(rectangle->corner / square),
                 without_float_noise(rectangle->size / square)};
  } else {
    Box lines = visible_extent(drawing);
    if (lines.empty()) lines.include(Point{});
    const Point corner{std::floor(lines.min.x / square), std::floor(lines.min.y / square)};
    rectangle = {corner,
                 {std::max(std::ceil(lines.max.x / square) - corner.x, 1.0),
                  std::max(std::ceil(lines.max.y / square) - corner.y, 1.0)}};
  }
  if (drawing.properties().y_up) rectangle->corner.y = 0 - rectangle->box().max.y;
  const double pixels =
      underlay ? underlay->pixels.x / rectangle->size.x : default_pixels_per_square;
  return {/*origin=*/{}, square, *rectangle, std::clamp(std::round(pixels), 1.0, 1e5),
          underlay ? underlay->base64 : nullptr};
}

void report_uneven_pixels(const Drawing& drawing, const MapFrame& frame, LossReport& losses) {
  const auto& underlay = drawing.setup().underlay;
  if (!underlay ||
      std::abs(underlay->pixels.x - frame.rectangle.size.x * frame.pixels_per_square) < 1)
    return;
  losses.add_notice(
      fmt::format("The picture has {:.5g} pixels a square, and the map must say {}. An export "
                  "would redraw it to fit",
                  underlay->pixels.x / frame.rectangle.size.x, frame.pixels_per_square));
}

void report_lost_properties(const Drawing& drawing, LossReport& losses) {
  const Properties& properties = drawing.properties();
  const DrawingSetup& setup = drawing.setup();
  if (properties.unit != Unit::none) losses.add(Loss::unit);
  if (properties.token) losses.add(Loss::token);
  if (setup.underlay && properties.page && setup.underlay->place != properties.page)
    losses.add(Loss::page);
  if (setup.grid && setup.grid != Grid{setup.scale}) losses.add(Loss::grid);
}

}  // namespace linepick::uvtt
