#include <linepick/model/details.hpp>

#include <algorithm>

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

CadPen Details::pen_of(SegmentId id) const {
  const auto after = std::ranges::upper_bound(pens_, id, {}, &std::pair<SegmentId, CadPen>::first);
  return after == pens_.begin() ? CadPen{} : std::prev(after)->second;
}

void Details::use_pen_from(SegmentId first, const CadPen& pen) {
  if (pen != (pens_.empty() ? CadPen{} : pens_.back().second)) pens_.emplace_back(first, pen);
}

}  // namespace linepick::detail
