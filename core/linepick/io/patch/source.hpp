// The source: a file as it was read, with its bytes, its drawing, and a map of which bytes drew
// which segments. Saving in place patches the user's changes into these bytes. A source never
// changes, so every save starts from the file as it was opened.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <linepick/io/patch/unpainted_items.hpp>
#include <linepick/io/reading.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/objects/object.hpp>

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

// A part of the source: one SVG element or DXF entity that draws lines. Its segments have the ids
// from `first()` up to the next part's. A file may have millions, so the members are packed.
class SourcePart {
 public:
  enum class Kind : std::uint8_t {
    stroke_only,
    decorated,    // it has a fill or markers, or is a text, a picture or an annotation
    referred_to,  // another element refers to it, or it is a text that follows one
    reference,    // a `use`, an INSERT, or another entity that draws several paths
  };

  // Throws an Error if the part is 4 GB or longer.
  SourcePart(ByteRange bytes, SegmentId first, Kind kind, bool is_clipped);

  ByteRange bytes() const { return {begin(), begin() + size_}; }
  std::size_t begin() const { return static_cast<std::size_t>(begin_and_kind_ >> 8); }
  SegmentId first() const { return first_; }
  Kind kind() const { return static_cast<Kind>(begin_and_kind_ & (clipped - 1)); }
  // Whether a clip hides some of it. Its segments are then only what the clip leaves visible.
  bool is_clipped() const { return (begin_and_kind_ & clipped) != 0; }

 private:
  static constexpr std::uint64_t clipped = 0x80;

  std::uint64_t begin_and_kind_;  // the offset << 8, then the `clipped` bit and the kind
  std::uint32_t size_;
  SegmentId first_;
};

static_assert(sizeof(SourcePart) == 16, "this is what the manual says that an element costs");

using PartIndex = std::uint32_t;
inline constexpr PartIndex no_part = UINT32_MAX;

// What a reader calls a nameless layer that has no lines or fills.
inline constexpr std::string_view name_of_a_text_layer = "Text";

// Says how and where the file represents a layer.
struct LayerLocation {
  enum class Kind {
    stated,   // by an SVG group or a record of DXF's layer table
    implied,  // only by the lines that are on it
    hidden,   // not at all: the reader added it to hold individually hidden shapes
  };

  Kind kind = Kind::implied;
  std::size_t begin = 0;  // the offset of the group or the record
};

// A reader calls this now and then with the unfinished drawing, for the loading preview. It may
// also give a test for the segments that only bound a fill.
using PreviewCallback =
    std::function<void(const DrawingBuilder&, const std::function<bool(SegmentId)>& is_boundary)>;

// What a reader records about the file's structure, if it is given a map to fill in.
struct SourceMap {
  PreviewCallback show_preview;  // the only member that is an input to the reader

  std::vector<SourcePart> parts;      // in the order that they are drawn
  std::vector<LayerLocation> layers;  // by layer id; empty if the file has no layers
  std::vector<UnpaintedItem> items;   // all that the file shows and linepick cannot paint
  // SVG only: each group's object, with the offset of its `g` or of the outermost `use` that shows
  // it.
  std::vector<std::pair<ObjectId, std::size_t>> groups;
  // SVG only: some element's style depends on its position among the others, or on its own size.
  bool has_relative_styles = false;

  bool is_damaged = false;         // it could be read only in part, so it cannot be patched
  std::size_t underlay_begin = 0;  // SVG only: the offset of the picture under the lines

  // SVG only: the file's encoding, if it had to be converted before parsing. All offsets then refer
  // to the converted UTF-8 text.
  std::string encoding;

  // DXF only: its header values, tables and blocks.
  std::shared_ptr<const dxf::Contents> contents;
  // DXF only: the first segment of each frame, with the offset of its entity, which may be in a
  // block.
  std::vector<std::pair<SegmentId, std::size_t>> frames;
  // DXF only: the linetypes of lines inside blocks. Each entry applies from its id to the next's.
  std::vector<std::pair<SegmentId, std::string_view>> linetypes;
};

// The map points into `bytes`, so a source must not be copied or moved.
struct Source {
  const Format* format = nullptr;
  std::string bytes{};
  ReadOptions options{};  // only the fonts, and the unit and the dpi that override the file's

  Drawing drawing{};
  SourceMap map{};

  // Returns the ids of the part's segments.
  IndexRange ids_of(PartIndex part) const;
  // Returns `no_part` for a segment that was added after the file was read.
  PartIndex part_of(SegmentId id) const;
  LayerLocation location_of_layer(std::size_t layer) const {
    return layer < map.layers.size() ? map.layers[layer] : LayerLocation{};
  }
  // Whether the reader added this layer to hold shapes that the file hides individually.
  bool holds_hidden_shapes(std::size_t layer) const {
    return location_of_layer(layer).kind == LayerLocation::Kind::hidden;
  }
};

using SharedSource = std::shared_ptr<const Source>;

}  // namespace linepick
