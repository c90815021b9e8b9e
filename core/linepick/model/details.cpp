#include <linepick/model/details.hpp>

#include <linepick/model/lineage.hpp>

namespace linepick::detail {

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

Decoration decoration_of(const Drawing& drawing, SegmentId id) {
  return drawing.details().decorations[descent_of(drawing, id).ancestor];
}

}  // namespace linepick::detail
