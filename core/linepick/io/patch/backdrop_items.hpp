// An inventory of a file's backdrop: each text, picture or other thing that it shows, and that the
// drawing does not hold.
//
// A save could drop a label and still read back as the same drawing.
// Comparing the inventories before and after catches that: an item may be missing only if the user
// deleted it. The *source* is the file as it was read, and a *block* is an SVG `use` or a DXF
// INSERT.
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

struct BackdropItem {
  enum class Kind : std::uint8_t { text, picture, fill, other };

  static constexpr LayerId no_layer = detail::no_layer;

  static std::uint32_t key_for(std::string_view content) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(content));
  }

  // A hash of content that edits do not change: a text's words, or a picture's URL.
  std::uint32_t key = 0;
  // The segments of its block, if it is in one, `last` excluded.
  SegmentId first = 0;
  SegmentId last = 0;
  LayerId layer = no_layer;  // the layer whose deletion also deletes the item, if any
  Kind kind = Kind::other;
};

// Returns the source's items that the user has not deleted. `origins` lists the source's layers
// that the drawing still has.
std::vector<const BackdropItem*> items_to_keep(const Source& source, const Drawing& drawing,
                                               std::span<const std::optional<LayerId>> origins);

// Throws an Error if an item that must be kept is not among those read back from the saved bytes.
void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const BackdropItem> read_back);

}  // namespace linepick
