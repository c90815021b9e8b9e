// An inventory of a file's backdrop: each text, picture and fill that it shows besides its lines.
//
// The model holds only lines, so a save could drop a label and still read back as the same drawing.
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

  // A hash of content that edits do not change: a text's words, a picture's URL or a fill's paint.
  std::uint32_t key = 0;
  // The segments that it belongs to, `last` excluded: a fill's outline, or the lines of its block.
  SegmentId first = 0;
  SegmentId last = 0;
  LayerId layer = no_layer;  // the layer whose deletion also deletes the item, if any
  Kind kind = Kind::other;
};

// An item that the saved file must still have, and the key that it must have there.
struct KeptItem {
  const BackdropItem* item;
  std::optional<std::uint32_t> key;  // absent for a fill that may have been given another colour
};

// Returns the source's items that the user has not deleted. `origins` lists the source's layers
// that the drawing still has.
std::vector<KeptItem> items_to_keep(const Source& source, const Drawing& drawing,
                                    std::span<const std::optional<LayerId>> origins);

// Throws an Error if an item that must be kept is not among those read back from the saved bytes.
void check_items_are_kept(const Source& source, const Drawing& drawing,
                          std::span<const BackdropItem> read_back);

}  // namespace linepick
