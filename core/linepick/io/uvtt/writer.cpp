// Writes a fresh tabletop map. It prints the three lists (walls, objects, and doors and windows) in
// turn, with the entries that map_plan.hpp plans for each.
#include <utility>

#include <linepick/io/uvtt/json_style.hpp>
#include <linepick/io/uvtt/map_plan.hpp>
#include <linepick/io/uvtt/uvtt.hpp>

namespace linepick::uvtt {
namespace {

void write_list(const Drawing& drawing, const MapFrame& frame, LayerAssignment map_layers,
                JsonKey list, LossReport& losses, Output& out) {
  const JsonStyle style;
  for (std::optional<MapLayer>& map_layer : map_layers) {
    if (map_layer && list_for(*map_layer) != list) map_layer.reset();
  }
  out.print("\t\"{}\": [", name_of(list));
  const char* comma = "";
  for_each_planned_entry(drawing, frame, map_layers, losses, [&](const PlannedEntry& entry) {
    out.print("{}\n\t\t{}", std::exchange(comma, ","), style.entry(entry));
    out.advance(entry.ids.size(), drawing.size());
  });
  out.print("{}],\n", *comma == 0 ? "" : "\n\t");
}

void report_lost_layers(const Drawing& drawing, const LayerAssignment& map_layers,
                        LossReport& losses) {
  for (std::size_t id = 0; id < drawing.properties().layers.size(); ++id) {
    const Layer& layer = drawing.layer(id);
    const std::size_t lines = drawing.layer_range(static_cast<LayerId>(id)).size();
    if (!layer.visible) {
      losses.add(Loss::hidden_lines, lines);
    } else if (!map_layers[id]) {
      losses.add(Loss::no_walls, lines);
    } else if (layer.locked || (!map_layer_of(layer) && lines > 0)) {
      losses.add(Loss::layer_details);
    }
  }
}

void write_map(const Drawing& drawing, const MapFrame& frame, LossReport& losses, Output& out) {
  const LayerAssignment map_layers = assign_layers_for_fresh_file(drawing);
  report_lost_layers(drawing, map_layers, losses);
  out.print("{{\n\t\"format\": 0.3,\n\t\"resolution\": {},\n",
            JsonStyle().resolution({frame.rectangle, frame.pixels_per_square}));
  for (const JsonKey list : line_lists) write_list(drawing, frame, map_layers, list, losses, out);
  out.print("\t\"environment\": {},\n\t\"lights\": [],\n", default_environment);
  out.print("\t\"image\": \"{}\"\n}}\n", frame.base64 ? std::string_view(*frame.base64) : "");
}

}  // namespace
}  // namespace linepick::uvtt

namespace linepick {

LossReport write_uvtt_in_frame(const MapFrame& frame, const Drawing& drawing, Output& out) {
  LossReport losses;
  uvtt::write_map(drawing, frame, losses, out);
  return losses;
}

LossReport write_uvtt(const Drawing& drawing, Output& out) {
  LossReport losses;
  uvtt::report_lost_properties(drawing, losses);
  if (drawing.properties().y_up) losses.add(Loss::negated_y);
  const MapFrame frame = uvtt::natural_frame_of(drawing, 1);
  uvtt::report_uneven_pixels(drawing, frame, losses);
  uvtt::write_map(drawing, frame, losses, out);
  return losses;
}

}  // namespace linepick
