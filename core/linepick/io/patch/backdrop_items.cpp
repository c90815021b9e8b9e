#include <linepick/io/patch/backdrop_items.hpp>

#include <algorithm>
#include <map>
#include <ranges>

#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/cut_log.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/editing/provenance.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick {
namespace {

using ItemKind = BackdropItem::Kind;

auto segments_under(const BackdropItem& item) {
  return std::views::iota(item.first, item.last);
}

// What the edits have left of each of the source's segments.
class Remnants {
 public:
  Remnants(const Source& source, const Drawing& drawing)
      : was_(source.drawing), drawing_(drawing) {}

  // A block's text goes when the user deletes the last of its lines.
  bool keeps_text(const BackdropItem& item) const {
    const auto is_there = [this](SegmentId id) { return drawing_.contains(id); };
    return std::ranges::any_of(segments_under(item), is_there) || !has_a_deleted_line(item);
  }

  // A fill may go once the user has cut into its outline. One whose outline Fix has dropped stays.
  bool keeps_fill(const BackdropItem& item) {
    const CutLog& cuts = drawing_.cuts();
    if (has_a_deleted_line(item) || cuts.is_cut_by_a_crop(item.first, item.last)) return false;

    survey();
    const auto is_in_a_path = [this](SegmentId id) { return is_in_a_path_[id]; };
    const auto was_doubled = [&](SegmentId id) {
      return !starts_line(was_, id) || std::ranges::binary_search(cuts.undoubled, id);
    };
    return std::ranges::any_of(segments_under(item), is_in_a_path) ||
           std::ranges::all_of(segments_under(item), was_doubled);
  }

  // A shape with no stroke has the colour of its edge.
  bool may_have_another_color(const BackdropItem& fill) const {
    return was_.imported().fill_edges[fill.first] &&
           std::ranges::any_of(segments_under(fill),
                               [this](SegmentId id) { return is_recoloured_[id]; });
  }

 private:
  bool has_a_deleted_line(const BackdropItem& item) const {
    return std::ranges::any_of(segments_under(item),
                               [this](SegmentId id) { return drawing_[id] == deleted_segment; });
  }

  void survey() {
    if (!is_in_a_path_.empty()) return;
    is_in_a_path_.resize(was_.id_limit());
    is_recoloured_.resize(was_.id_limit());
    for (const SegmentId id : drawing_.paint_order()) {
      const auto [ancestor, copy] = provenance_of(drawing_, id);
      if (copy != 0 || ancestor >= was_.id_limit()) continue;
      if (drawing_[id].path != 0) is_in_a_path_[ancestor] = true;
      if (drawing_[id].style.color != was_[ancestor].style.color) is_recoloured_[ancestor] = true;
    }
  }

  const Drawing& was_;
  const Drawing& drawing_;
  // By the source's ids. Each is true if it holds for any piece that is left of that segment.
  std::vector<bool> is_in_a_path_;
  std::vector<bool> is_recoloured_;
};

Error loss_of(ItemKind kind) {
  constexpr std::array names{"a text", "a picture", "a fill", "an object that is not a line"};
  return Error(std::string(names[static_cast<std::size_t>(kind)]) + " would be lost or changed");
}

}  // namespace

std::vector<KeptItem> items_to_keep(const Source& source, const Drawing& drawing,
                                    std::span<const std::optional<LayerId>> origins) {
  std::vector<bool> is_deleted(source.drawing.properties().layers.size(), true);
  for (const std::optional<LayerId> origin : origins) {
    if (origin && *origin < is_deleted.size()) is_deleted[*origin] = false;
  }

  Remnants remnants(source, drawing);
  std::vector<KeptItem> kept;
  for (const BackdropItem& item : source.map.items) {
    if (item.layer != BackdropItem::no_layer && is_deleted[item.layer]) continue;
    const bool has_an_outline = item.kind == ItemKind::fill && item.first < item.last;
    if (has_an_outline ? !remnants.keeps_fill(item) : !remnants.keeps_text(item)) continue;
    kept.push_back({&item, has_an_outline && remnants.may_have_another_color(item)
                               ? std::nullopt
                               : std::optional(item.key)});
  }
  return kept;
}

void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const BackdropItem> read_back) {
  std::vector<std::optional<LayerId>> origins;
  for (const Layer& layer : drawing.properties().layers) origins.push_back(layer.source.origin);

  // Each item is counted under its key, and again under its kind alone.
  std::map<std::pair<ItemKind, std::optional<std::uint32_t>>, std::size_t> counts;
  for (const BackdropItem& item : read_back) {
    ++counts[{item.kind, item.key}];
    ++counts[{item.kind, std::nullopt}];
  }
  for (const auto& [item, key] : items_to_keep(source, drawing, origins)) {
    if (counts[{item->kind, std::nullopt}]-- == 0 || (key && counts[{item->kind, key}]-- == 0))
      throw loss_of(item->kind);
  }
}

}  // namespace linepick
