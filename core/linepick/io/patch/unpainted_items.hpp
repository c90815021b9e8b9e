// An inventory of what a file shows that linepick cannot paint, and so that the drawing does not
// hold: an SVG `foreignObject`, say, or a DXF's solid.
//
// A save could drop such an item and still read back as the same drawing. Comparing the inventories
// before and after catches that: an item may be missing only if the user deleted it. The *source*
// is the file as it was read, and a *block* is an SVG `use` or a DXF INSERT.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick {

struct Source;

struct UnpaintedItem {
  static constexpr LayerId no_layer = detail::no_layer;

  static std::uint32_t key_for(std::string_view type) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(type));
  }

  std::size_t begin = 0;  // the offset of its element or entity, or of its outermost block
  std::uint32_t key = 0;  // a hash of its type
  // The segments of its block, if it is in one, `last` excluded.
  SegmentId first = 0;
  SegmentId last = 0;
  LayerId layer = no_layer;  // the layer whose deletion also deletes the item, if any

  // Whether it goes wherever those segments do. Any other moves only with the whole drawing.
  bool is_tied_to_lines() const { return first < last; }
};

// Returns the source's items that the user has not deleted. `origins` lists the source's layers
// that the drawing still has.
std::vector<const UnpaintedItem*> items_to_keep(const Source& source, const Drawing& drawing,
                                                std::span<const std::optional<LayerId>> origins);
// Returns the offsets of those that are tied to no lines, once each and in ascending order.
std::vector<std::size_t> offsets_of_loose_items(const Source& source, const Drawing& drawing,
                                                std::span<const std::optional<LayerId>> origins);

// Throws an Error if an item that must be kept is not among those read back from the saved bytes.
void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const UnpaintedItem> read_back);

}  // namespace linepick
