#include <linepick/editor/workspace/pen.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

void Pen::set_full_style(const FullStyle& full_style) {
  full_style_ = full_style;
  full_style_.style.width = std::min(full_style.style.width, largest_coordinate);
}

void Pen::choose_layer(std::size_t id) {
  layer_ = id < layers().size() ? static_cast<LayerId>(id) : 0;
}

void Pen::choose_layer_and_style(std::size_t id) {
  if (id == layer_) return;
  choose_layer(id);
  const Drawing& drawing = document_.drawing();
  const auto lines = lines_among(drawing, drawing.ids_in(drawing.layer_range(layer_)));
  const auto dxf_layer = drawing.layer(layer_).source.cad;
  const auto kind = map_layer_of(layer());
  // The middle line in paint order is taken as typical. An empty layer gives the colour that its
  // DXF file states for it or, in a tabletop map, the standard style for its kind, such as doors.
  if (!lines.empty()) {
    full_style_ = {drawing[lines[lines.size() / 2]].style};
  } else if (dxf_layer) {
    full_style_.style.color = dxf::color_of({}, dxf_layer->pen);
  } else if (kind && drawing.setup().is_a_map) {
    full_style_.style = {.width = 0, .color = color_of(*kind)};
  }
}

void Pen::check_can_draw() const {
  if (!layer().editable()) throw Error("the layer for new lines is hidden or locked");
}

void Pen::match_drawing(double width) {
  const std::vector<SegmentId> ids = editable_ids(document_.drawing());
  const Segment example =
      ids.empty() ? Segment{.style = {width}} : document_.drawing()[ids[ids.size() / 2]];
  full_style_ = {example.style};
  layer_ = example.layer;

  // In a tabletop map, new lines should be walls, even if most of its lines are doors.
  const Drawing& drawing = document_.drawing();
  const auto walls = find_map_layer(drawing.properties(), MapLayer::walls);
  if (!walls || !has_door_layers(drawing.properties()) || !layers()[*walls].editable()) return;
  layer_ = *walls;
  const auto wall_lines = lines_among(drawing, drawing.ids_in(drawing.layer_range(*walls)));
  full_style_ = {wall_lines.empty() ? Style{.width = 0, .color = color_of(MapLayer::walls)}
                                    : drawing[wall_lines[wall_lines.size() / 2]].style};
}

void Pen::stay_on_layer(const std::string& name) {
  const auto same = std::ranges::find(layers(), name, &Layer::name);
  if (layer().name != name && same != layers().end())
    layer_ = static_cast<LayerId>(same - layers().begin());
}

}  // namespace linepick
