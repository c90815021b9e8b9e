#include <linepick/model/details.hpp>

#include <bit>

#include <linepick/model/lineage.hpp>
#include <linepick/model/stroke_table.hpp>

namespace linepick {

void Details::set_layer(std::size_t id, const LayerDetails& details) {
  if (details == layer(id)) return;
  layers.resize(std::max(layers.size(), id + 1));
  layers[id] = details;
}

std::size_t Details::family_end(std::size_t id) const {
  std::size_t end = id + 1;
  while (layer(end).depth > layer(id).depth) ++end;
  return end;
}

std::optional<std::size_t> Details::parent_of(std::size_t id) const {
  const std::size_t depth = layer(id).depth;
  while (depth > 0 && id-- > 0) {
    if (layer(id).depth < depth) return id;
  }
  return std::nullopt;
}

void Details::transform_by(const Transform& placing) {
  if (grid) grid = {grid->spacing * placing.x_axis.x, placing(grid->origin)};
  if (underlay) underlay->transform_by(placing);
  for (std::vector<Point>* points : {&goal_cells, &open_corners})
    std::ranges::transform(*points, points->begin(), placing);
}

bool is_same_layer(const Drawing& drawing, std::size_t id, const Drawing& other,
                   std::size_t other_id) {
  return drawing.properties().layers[id] == other.properties().layers[other_id] &&
         drawing.details().layer(id).is_a_wall == other.details().layer(other_id).is_a_wall &&
         drawing.details().layer(id).output == other.details().layer(other_id).output;
}

bool is_output_by_name(std::string_view name) {
  const auto folded = [](char letter) { return letter | ' '; };
  return !name.starts_with('%') &&
         !std::ranges::equal(name, std::string_view("defpoints"), {}, folded);
}

bool is_output(const Drawing& drawing, std::size_t layer) {
  const auto stated = drawing.details().layer(layer).output;
  return stated ? *stated : is_usually_output(drawing, layer);
}

std::vector<bool> outputs_of(const Drawing& drawing) {
  std::vector<bool> outputs(drawing.properties().layers.size());
  for (std::size_t layer = 0; layer < outputs.size(); ++layer)
    outputs[layer] = is_output(drawing, layer);
  return outputs;
}

bool is_usually_output(const Drawing& drawing, std::size_t layer) {
  const auto parent = drawing.details().parent_of(layer);
  return is_output_by_name(drawing.properties().layers[layer].name) &&
         (!parent || is_output(drawing, *parent));
}

std::optional<bool> output_by_itself(const Drawing& drawing, std::size_t layer) {
  const bool output = is_output(drawing, layer);
  return output != is_output_by_name(drawing.properties().layers[layer].name)
             ? std::optional(output)
             : std::nullopt;
}

std::vector<SegmentId> lines_for_the_machine(const Drawing& drawing,
                                             std::span<const SegmentId> ids) {
  const std::vector<bool> outputs = outputs_of(drawing);
  std::vector<SegmentId> lines;
  std::ranges::copy_if(ids, std::back_inserter(lines),
                       [&](SegmentId id) { return outputs[drawing[id].layer]; });
  if (lines.empty()) lines.assign(ids.begin(), ids.end());
  return lines;
}

bool have_same_layers(const Drawing& drawing, const Drawing& other) {
  const std::size_t count = drawing.properties().layers.size();
  const auto is_same = [&](std::size_t id) { return is_same_layer(drawing, id, other, id); };
  return count == other.properties().layers.size() &&
         std::ranges::all_of(std::views::iota(std::size_t{0}, count), is_same);
}

Decoration decoration_of(const Drawing& drawing, SegmentId id) {
  Decoration decoration = drawing.details().decorations[descent_of(drawing, id).ancestor];
  if (const SharedDashes& dashes = detail_of(drawing, id).dashes) {
    // A pattern that has been through a transform differs in its last bits.
    for (const double length : dashes->lengths())
      decoration.dashes =
          (decoration.dashes * 31 + std::bit_cast<std::uint32_t>(static_cast<float>(length))) | 1;
  }
  if (detail_of(drawing, id).has_unknown_dashes) decoration.dashes |= 1;
  return decoration;
}

}  // namespace linepick
