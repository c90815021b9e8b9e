#include <linepick/editor/workspace/layer_names.hpp>

#include <linepick/io/text/text.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/layers.hpp>

namespace linepick {

std::string full_layer_name(const Drawing& drawing, std::size_t id) {
  const std::vector<Layer>& layers = drawing.properties().layers;
  const auto parent = parent_layer(drawing, id);
  return parent ? layers[*parent].name + " / " + layers[id].name : layers[id].name;
}

std::vector<LayerId> layers_named(const Drawing& drawing, std::string_view name) {
  const std::vector<Layer>& layers = drawing.properties().layers;
  for (const bool exactly : {true, false}) {
    const auto matches = [&](std::string_view other) {
      return exactly ? other == name : same_ignoring_case(trim(other), trim(name));
    };
    std::vector<LayerId> found;
    for (std::size_t id = 0; id < layers.size(); ++id) {
      // Finding a parent takes a search, so the full name is built only where it could match.
      const bool may_be_full_name = name.find(" / ") != std::string_view::npos &&
                                    to_lower(name).ends_with(to_lower(layers[id].name));
      if (matches(layers[id].name) || (may_be_full_name && matches(full_layer_name(drawing, id))))
        found.push_back(static_cast<LayerId>(id));
    }
    if (!found.empty()) return found;
  }

  constexpr std::size_t max_listed = 8;
  std::string listed;
  for (const Layer& layer : std::span(layers).first(std::min(layers.size(), max_listed)))
    listed += (listed.empty() ? "" : ", ") + excerpt(layer.name);
  throw Error("there is no layer " + excerpt(name) + ", only " + listed +
              (layers.size() > max_listed ? " and more" : ""));
}

std::optional<LayerId> layer_of_hidden_shapes(const Source* source, const Drawing& drawing) {
  for (std::size_t id = 0; id < drawing.properties().layers.size(); ++id) {
    const Layer& layer = drawing.layer(id);
    const auto origin = drawing.layer(id).source.origin;
    const bool is_from_reader =
        source == nullptr || (origin && source->holds_hidden_shapes(*origin));
    if (is_from_reader && layer.name == "Hidden" && !layer.visible) return static_cast<LayerId>(id);
  }
  return std::nullopt;
}

}  // namespace linepick
