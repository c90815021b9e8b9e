// A file as it was read: its bytes, its drawing, and which bytes drew which lines. A save splices
// the changes into it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <linepick/io/patch/backdrop_items.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/model/drawing_builder.hpp>

namespace linepick {

struct Format;

namespace dxf {
struct Contents;
}

struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
  bool holds(std::size_t offset) const { return begin <= offset && offset < end; }
};

// An element or an entity that draws lines. They have the ids from its first up to the next part's.
class SourcePart {
 public:
  enum class Kind : std::uint8_t {
    plain,
    decorated,    // it has a fill or markers
    referred_to,  // by another element
    reference,    // a `use`, an INSERT, or another entity that is several paths
  };

  // Throws an Error for one of 4 GB or more.
  SourcePart(ByteRange bytes, SegmentId first, Kind kind, bool is_cropped);

  ByteRange bytes() const { return {begin(), begin() + size_}; }
  std::size_t begin() const { return static_cast<std::size_t>(begin_and_kind_ >> 8); }
  SegmentId first() const { return first_; }
  Kind kind() const { return static_cast<Kind>(begin_and_kind_ & (cropped - 1)); }
  // A clip hides some of it, and its lines are the rest.
  bool is_cropped() const { return (begin_and_kind_ & cropped) != 0; }

 private:
  static constexpr std::uint64_t cropped = 0x80;

  std::uint64_t begin_and_kind_;
  std::uint32_t size_;
  SegmentId first_;
};

static_assert(sizeof(SourcePart) == 16, "this is what the manual says that an element costs");

using PartIndex = std::uint32_t;
inline constexpr PartIndex no_part = UINT32_MAX;

// What stands for a layer in the file.
struct LayerSite {
  enum class Kind {
    stated,   // a group, or a record of the table
    implied,  // only its lines
    hidden,   // it is ours, for what is hidden by itself
  };

  Kind kind = Kind::implied;
  std::size_t begin = 0;  // of the group or the record
};

// It is shown the lines now and then, while they are read.
using Watcher = std::function<void(const DrawingBuilder&)>;

// A reader fills this in, if it is given one.
struct SourceMap {
  Watcher watcher;  // this alone is for the reader to use

  std::vector<SourcePart> parts;  // in the order that they are drawn
  std::vector<LayerSite> layers;  // by id. A file with no layers has none.
  std::vector<BackdropItem> items;
  // Of an SVG: some element's look depends on its place among the others, or on its own size.
  bool has_relative_styles = false;
  bool has_backdrop = false;
  bool has_loose_backdrop = false;  // some of it belongs to no line, and moves with none

  bool is_damaged = false;         // it was read only in part, so nothing can be spliced into it
  std::size_t underlay_begin = 0;  // of an SVG's element, if the drawing has that picture

  // Of an SVG that is not parsed as it stands. The offsets are then those of its text in UTF-8.
  std::string encoding;

  std::shared_ptr<const dxf::Contents> contents;
  // Of the lines in a DXF's blocks, from each id on.
  std::vector<std::pair<SegmentId, std::string_view>> linetypes;
};

// The map points into the bytes, so this stays where it was made.
struct Source {
  const Format* format = nullptr;
  std::string bytes{};
  ReadOptions options{};  // only the unit and the dpi, which overrule what the file says

  Drawing drawing{};
  SourceMap map{};

  // The ids of the part's segments.
  IndexRange ids_of(PartIndex part) const;
  // `no_part` for a segment that was not read.
  PartIndex part_of(SegmentId id) const;
  LayerSite site_of(std::size_t layer) const {
    return layer < map.layers.size() ? map.layers[layer] : LayerSite{};
  }
  // The layer is not the file's, but ours for what is hidden by itself.
  bool holds_hidden_shapes(std::size_t layer) const {
    return site_of(layer).kind == LayerSite::Kind::hidden;
  }
};

using SharedSource = std::shared_ptr<const Source>;

}  // namespace linepick
