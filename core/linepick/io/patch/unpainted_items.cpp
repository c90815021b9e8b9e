#include <linepick/io/patch/unpainted_items.hpp>

#include <algorithm>
#include <map>
#include <ranges>

#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/editing/provenance.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick {
namespace {

// An item of a block may go only if all of the block's lines are gone, and the user deleted some.
// An item with no lines is always kept.
bool must_be_kept(const UnpaintedItem& item, const Drawing& drawing) {
  const auto ids = std::views::iota(item.first, item.last);
  return std::ranges::any_of(ids, [&](SegmentId id) { return drawing.contains(id); }) ||
         std::ranges::none_of(ids, [&](SegmentId id) { return drawing[id] == deleted_segment; });
}

}  // namespace

std::vector<const UnpaintedItem*> items_to_keep(const Source& source, const Drawing& drawing,
                                                std::span<const std::optional<LayerId>> origins) {
  std::vector<bool> is_layer_deleted(source.drawing.properties().layers.size(), true);
  for (const std::optional<LayerId> origin : origins) {
    if (origin && *origin < is_layer_deleted.size()) is_layer_deleted[*origin] = false;
  }

  std::vector<const UnpaintedItem*> kept;
  for (const UnpaintedItem& item : source.map.items) {
    if (item.layer != UnpaintedItem::no_layer && is_layer_deleted[item.layer]) continue;
    if (must_be_kept(item, drawing)) kept.push_back(&item);
  }
  return kept;
}

std::vector<std::size_t> offsets_of_loose_items(const Source& source, const Drawing& drawing,
                                                std::span<const std::optional<LayerId>> origins) {
  std::vector<std::size_t> offsets;
  for (const UnpaintedItem* const item : items_to_keep(source, drawing, origins)) {
    if (!item->is_tied_to_lines()) offsets.push_back(item->begin);
  }
  std::ranges::sort(offsets);
  offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
  return offsets;
}

void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const UnpaintedItem> read_back) {
  std::vector<std::optional<LayerId>> origins;
  for (const Layer& layer : drawing.properties().layers) origins.push_back(layer.source.origin);

  std::map<std::uint32_t, std::size_t> counts;
  for (const UnpaintedItem& item : read_back) ++counts[item.key];
  for (const UnpaintedItem* const item : items_to_keep(source, drawing, origins)) {
    if (counts[item->key]-- == 0) throw Error("an object that is not shown would be lost");
  }
}

}  // namespace linepick
