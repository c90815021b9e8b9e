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

auto segments_of_item(const BackdropItem& item) {
  return std::views::iota(item.first, item.last);
}

// Decides which items must survive a save, from what the edits have done to their segments.
class ItemSurvival {
 public:
  ItemSurvival(const Source& source, const Drawing& drawing)
      : as_read_(source.drawing), drawing_(drawing) {}

  // This is the rule for every item but a fill with an outline. An item of a block may go only if
  // all of the block's lines are gone, and the user deleted some. An item with no lines is kept.
  bool keeps_other_item(const BackdropItem& item) const {
    const auto exists = [this](SegmentId id) { return drawing_.contains(id); };
    return std::ranges::any_of(segments_of_item(item), exists) || !has_a_deleted_line(item);
  }

  // A fill may go once the user has deleted or cropped some of its outline, or broken it all into
  // single lines. It must stay if its outline was removed only for overlapping other lines.
  bool keeps_fill(const BackdropItem& item) {
    const CutLog& cuts = drawing_.cuts();
    if (has_a_deleted_line(item) || CutLog::has_any(cuts.cropped, item.first, item.last))
      return false;

    scan_drawing();
    const auto is_in_a_path = [this](SegmentId id) { return is_in_a_path_[id]; };
    // The log names a curve by its first chord, so its other chords pass.
    const auto was_overlapped = [&](SegmentId id) {
      return !starts_line(as_read_, id) || std::ranges::binary_search(cuts.cut_for_overlap, id);
    };
    return std::ranges::any_of(segments_of_item(item), is_in_a_path) ||
           std::ranges::all_of(segments_of_item(item), was_overlapped);
  }

  // A fill with no stroke is edited through its outline, so recolouring that recolours the fill.
  bool may_have_another_color(const BackdropItem& fill) const {
    return as_read_.imported().fill_edges[fill.first] &&
           std::ranges::any_of(segments_of_item(fill),
                               [this](SegmentId id) { return is_recoloured_[id]; });
  }

 private:
  bool has_a_deleted_line(const BackdropItem& item) const {
    return std::ranges::any_of(segments_of_item(item),
                               [this](SegmentId id) { return drawing_[id] == deleted_segment; });
  }

  // Fills in the two lists below, by tracing each segment back to the one that it was cut from.
  void scan_drawing() {
    if (!is_in_a_path_.empty()) return;
    is_in_a_path_.resize(as_read_.id_limit());
    is_recoloured_.resize(as_read_.id_limit());
    for (const SegmentId id : drawing_.paint_order()) {
      const Provenance provenance = provenance_of(drawing_, id);
      const SegmentId ancestor = provenance.ancestor;
      if (provenance.is_a_copy() || ancestor >= as_read_.id_limit()) continue;
      if (drawing_[id].path != 0) is_in_a_path_[ancestor] = true;
      if (drawing_[id].style.color != as_read_[ancestor].style.color)
        is_recoloured_[ancestor] = true;
    }
  }

  const Drawing& as_read_;
  const Drawing& drawing_;
  // These are indexed by the source's ids, and filled on first use. Each is true if it holds for
  // any piece that is left of that segment.
  std::vector<bool> is_in_a_path_;
  std::vector<bool> is_recoloured_;
};

Error lost_item_error(BackdropItem::Kind kind) {
  // These are in the order of `BackdropItem::Kind`.
  constexpr std::array names{"a text", "a picture", "a fill", "an object that is not a line"};
  return Error(std::string(names[static_cast<std::size_t>(kind)]) + " would be lost or changed");
}

}  // namespace

std::vector<KeptItem> items_to_keep(const Source& source, const Drawing& drawing,
                                    std::span<const std::optional<LayerId>> origins) {
  std::vector<bool> is_layer_deleted(source.drawing.properties().layers.size(), true);
  for (const std::optional<LayerId> origin : origins) {
    if (origin && *origin < is_layer_deleted.size()) is_layer_deleted[*origin] = false;
  }

  ItemSurvival survival(source, drawing);
  std::vector<KeptItem> kept;
  for (const BackdropItem& item : source.map.items) {
    if (item.layer != BackdropItem::no_layer && is_layer_deleted[item.layer]) continue;
    const bool has_an_outline = item.kind == BackdropItem::Kind::fill && item.first < item.last;
    if (has_an_outline ? !survival.keeps_fill(item) : !survival.keeps_other_item(item)) continue;
    kept.push_back({&item, has_an_outline && survival.may_have_another_color(item)
                               ? std::nullopt
                               : std::optional(item.key)});
  }
  return kept;
}

void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const BackdropItem> read_back) {
  std::vector<std::optional<LayerId>> origins;
  for (const Layer& layer : drawing.properties().layers) origins.push_back(layer.source.origin);

  // Each item is counted under its key, and again under its kind alone, which is all that can be
  // matched for a fill that may have been recoloured.
  std::map<std::pair<BackdropItem::Kind, std::optional<std::uint32_t>>, std::size_t> counts;
  for (const BackdropItem& item : read_back) {
    ++counts[{item.kind, item.key}];
    ++counts[{item.kind, std::nullopt}];
  }
  for (const auto& [item, key] : items_to_keep(source, drawing, origins)) {
    if (counts[{item->kind, std::nullopt}]-- == 0 || (key && counts[{item->kind, key}]-- == 0))
      throw lost_item_error(item->kind);
  }
}

}  // namespace linepick
