#include <linepick/io/patch/backdrop_items.hpp>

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
bool must_be_kept(const BackdropItem& item, const Drawing& drawing) {
  const auto ids = std::views::iota(item.first, item.last);
  return std::ranges::any_of(ids, [&](SegmentId id) { return drawing.contains(id); }) ||
         std::ranges::none_of(ids, [&](SegmentId id) { return drawing[id] == deleted_segment; });
}

Error lost_item_error(BackdropItem::Kind kind) {
  // These are in the order of `BackdropItem::Kind`.
  constexpr std::array names{"a text", "a picture", "a fill", "an object that is not a line"};
  return Error(std::string(names[static_cast<std::size_t>(kind)]) + " would be lost or changed");
}

}  // namespace

std::vector<const BackdropItem*> items_to_keep(const Source& source, const Drawing& drawing,
                                               std::span<const std::optional<LayerId>> origins) {
  std::vector<bool> is_layer_deleted(source.drawing.properties().layers.size(), true);
  for (const std::optional<LayerId> origin : origins) {
    if (origin && *origin < is_layer_deleted.size()) is_layer_deleted[*origin] = false;
  }

  std::vector<const BackdropItem*> kept;
  for (const BackdropItem& item : source.map.items) {
    if (item.layer != BackdropItem::no_layer && is_layer_deleted[item.layer]) continue;
    if (must_be_kept(item, drawing)) kept.push_back(&item);
  }
  return kept;
}

void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const BackdropItem> read_back) {
  std::vector<std::optional<LayerId>> origins;
  for (const Layer& layer : drawing.properties().layers) origins.push_back(layer.source.origin);

  std::map<std::pair<BackdropItem::Kind, std::uint32_t>, std::size_t> counts;
  for (const BackdropItem& item : read_back) ++counts[{item.kind, item.key}];
  for (const BackdropItem* const item : items_to_keep(source, drawing, origins)) {
    if (counts[{item->kind, item->key}]-- == 0) throw lost_item_error(item->kind);
  }
}

}  // namespace linepick
