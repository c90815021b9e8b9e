#include <linepick/model/layers.hpp>

namespace linepick {

bool is_layer_name(std::string_view name, std::string_view known) {
  // In ASCII, a lower-case letter is its capital with the bit of the space character set.
  const auto lower_case = [](char letter) { return letter | ' '; };
  return std::ranges::equal(name, known, {}, lower_case, lower_case);
}

std::size_t end_of_sublayers(const Drawing& drawing, std::size_t layer) {
  const std::vector<Layer>& layers = drawing.properties().layers;
  std::size_t end = layer + 1;
  while (end < layers.size() && layers[end].depth > layers[layer].depth) ++end;
  return end;
}

std::optional<std::size_t> parent_layer(const Drawing& drawing, std::size_t layer) {
  const std::size_t depth = drawing.layer(layer).depth;
  while (depth > 0 && layer-- > 0) {
    if (drawing.layer(layer).depth < depth) return layer;
  }
  return std::nullopt;
}

bool has_same_settings(const Layer& one, const Layer& other) {
  return one == other && one.is_a_wall == other.is_a_wall && one.output == other.output;
}

bool have_same_layers(const Drawing& drawing, const Drawing& other) {
  return std::ranges::equal(drawing.properties().layers, other.properties().layers,
                            has_same_settings);
}

bool is_identical(const Properties& one, const Properties& other) {
  const auto is_same = [](const Layer& layer, const Layer& other_layer) {
    return has_same_settings(layer, other_layer) && layer.depth == other_layer.depth &&
           layer.source == other_layer.source;
  };
  return one == other && std::ranges::equal(one.layers, other.layers, is_same);
}

bool has_only_walls(const Drawing& drawing) {
  return std::ranges::all_of(drawing.properties().layers, &Layer::is_a_wall);
}

bool is_output_by_name(std::string_view name) {
  return !name.starts_with('%') && !is_layer_name(name, "Defpoints");
}

bool is_output(const Drawing& drawing, std::size_t layer) {
  const auto stated = drawing.layer(layer).output;
  return stated ? *stated : default_output_of(drawing, layer);
}

std::vector<bool> outputs_of(const Drawing& drawing) {
  std::vector<bool> outputs(drawing.properties().layers.size());
  for (std::size_t layer = 0; layer < outputs.size(); ++layer)
    outputs[layer] = is_output(drawing, layer);
  return outputs;
}

bool default_output_of(const Drawing& drawing, std::size_t layer) {
  const auto parent = parent_layer(drawing, layer);
  return is_output_by_name(drawing.layer(layer).name) && (!parent || is_output(drawing, *parent));
}

std::optional<bool> standalone_output_flag(const Drawing& drawing, std::size_t layer) {
  const bool output = is_output(drawing, layer);
  return output != is_output_by_name(drawing.layer(layer).name) ? std::optional(output)
                                                                : std::nullopt;
}

bool has_any_output_flag(const Drawing& drawing) {
  return std::ranges::any_of(drawing.properties().layers,
                             [](const Layer& layer) { return layer.output.has_value(); });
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

}  // namespace linepick
