// What a drawing's file said beyond its lines and its properties, kept so that a save can say it
// again. `Segment` and `Layer` are released and gain no members, so this is a table beside them.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/grid.hpp>
#include <linepick/model/underlay.hpp>

namespace linepick {

// What tells pens apart: how strongly a colour is painted is nothing to a plotter or a cutter.
constexpr int rgb_of(Color color) {
  return color.red << 16 | color.green << 8 | color.blue;
}

// A look in DXF's own terms. Plot styles and cutting operations go by these, and not by the colour
// and the width that they come to.
struct CadPen {
  static constexpr int color_by_layer = 256;
  static constexpr int lineweight_by_layer = -1;

  int color_index = color_by_layer;
  std::optional<int> true_color{};  // 0xRRGGBB
  int lineweight = lineweight_by_layer;
  bool is_point = false;  // the dot was a POINT

  friend bool operator==(const CadPen&, const CadPen&) = default;
};

struct CadLayer {
  CadPen pen{.color_index = 7, .lineweight = -3};
  // The two ways in which a layer that is not visible may be hidden.
  bool frozen = false;
  bool off = false;

  friend bool operator==(const CadLayer&, const CadLayer&) = default;
};

struct LayerDetails {
  // A sublayer lies inside the nearest layer below it that is less deep.
  std::size_t depth = 0;
  std::optional<CadLayer> cad{};
  std::optional<LayerId> origin{};  // the id that it was read with
  bool is_a_wall = true;            // its lines stop the token, while they are visible
  // Whether it is sent to a machine. If absent, its name and its parent decide: see `is_output`.
  std::optional<bool> output{};
  // It stands for an SVG group that has no name, or for loose shapes. Programs write such groups
  // only to hold a style, so they do not separate one machine operation from another.
  bool is_unnamed = false;

  bool shares_pens() const { return is_unnamed && is_a_wall && !output; }

  friend bool operator==(const LayerDetails&, const LayerDetails&) = default;
};

// How far the unit that a drawing was read in can be trusted.
struct SizeEvidence {
  bool certain = false;               // linepick wrote it, or a person has said so
  Unit suggested = Unit::none;        // by a file that states none
  std::optional<double> dpi{};        // what px were read at, if the size depends on that
  bool says_feet_and_inches = false;  // its text has such lengths as 12'-6"

  Unit likely_unit(Unit stated) const { return stated == Unit::none ? suggested : stated; }
};

// What is drawn on a line besides plain ink. Check keeps such lines apart.
struct Decoration {
  std::uint32_t dashes = 0;  // the same for the same pattern; 0 for none
  bool has_markers = false;
  bool has_unread_clip = false;  // a clip or a mask that linepick cannot follow may hide some of it

  friend bool operator==(const Decoration&, const Decoration&) = default;
};

// A value for each segment that was read, which seldom differs from the one before.
template <class Value>
class BySegment {
 public:
  Value operator[](SegmentId id) const {
    const auto after = std::ranges::upper_bound(changes_, id, {}, &Change::first);
    return after == changes_.begin() ? Value{} : std::prev(after)->second;
  }
  bool empty() const { return changes_.empty(); }
  // Calls must come in rising order.
  void set_from(SegmentId first, const Value& value) {
    if (value != (changes_.empty() ? Value{} : changes_.back().second))
      changes_.emplace_back(first, value);
  }

 private:
  using Change = std::pair<SegmentId, Value>;
  std::vector<Change> changes_;
};

// How a maze's text was written, so that a save can write it the same way.
struct MazeLayout {
  char post = '+';
  std::string indent{};
  std::string line_end = "\n";
  bool ends_last_line = true;
  bool start_is_implied = false;  // it has no S, and so starts at the bottom left
};

using detail::Details;

class detail::Details {
 public:
  std::vector<LayerDetails> layers;  // by id. Those on top may be missing.
  SizeEvidence size;
  std::optional<Grid> grid;           // its own; or else it is ruled to suit the zoom
  double scale = 1;                   // what changes of unit have multiplied the file's numbers by
  BySegment<CadPen> pens;             // a segment may have been restyled since, so check before use
  BySegment<Decoration> decorations;  // those that only other programs draw
  BySegment<bool> fill_edges;         // lines that are only the edge of a fill, and have no stroke
  std::optional<Underlay> underlay;
  bool is_a_map = false;  // a tabletop map, whose page's edge is a wall
  // Of a maze: the middles of all its goal cells, and two corners if its walls do not reach them.
  std::vector<Point> goal_cells;
  std::vector<Point> open_corners;
  MazeLayout maze_layout;
  // The lines that have been cut where others lie over them, in rising order.
  std::vector<SegmentId> undoubled;
  std::vector<SegmentId> cut_by_a_crop;  // a line of each path that has been, in rising order

  LayerDetails layer(std::size_t id) const {
    return id < layers.size() ? layers[id] : LayerDetails{};
  }
  void set_layer(std::size_t id, const LayerDetails& details);
  bool has_only_walls() const { return std::ranges::all_of(layers, &LayerDetails::is_a_wall); }
  // Whether a crop has cut open a path among those ids, `last` excluded.
  bool is_cut_by_a_crop(std::size_t first, std::size_t last) const {
    const auto found = std::ranges::lower_bound(cut_by_a_crop, first);
    return found != cut_by_a_crop.end() && *found < last;
  }
  bool states_an_output() const {
    return std::ranges::any_of(layers,
                               [](const LayerDetails& one) { return one.output.has_value(); });
  }
  // The same number for layers that count as one to a machine, and to Check, Fix and kerf.
  LayerId pen_layer(LayerId id) const {
    return id < layers.size() && layers[id].shares_pens() ? UINT16_MAX : id;
  }

  // For all here that has a place. The transform may only move and scale.
  void transform_by(const Transform& placing);
  // One past the last of the layer's sublayers, and theirs.
  std::size_t family_end(std::size_t id) const;
  std::optional<std::size_t> parent_of(std::size_t id) const;
};

// In all that a file says of a layer besides its lines and its place.
bool is_same_layer(const Drawing& drawing, std::size_t id, const Drawing& other,
                   std::size_t other_id);
bool have_same_layers(const Drawing& drawing, const Drawing& other);

// Names that start with % are plotter software's mark for notes, and CAD programs never plot
// Defpoints.
bool is_output_by_name(std::string_view name);

// Whether the layer is sent to a machine while it is visible.
bool is_output(const Drawing& drawing, std::size_t layer);

// The same for every layer, by id.
std::vector<bool> outputs_of(const Drawing& drawing);

// Whether it would be sent if its flag had never been set: a sublayer follows the layer that it
// lies in.
bool is_usually_output(const Drawing& drawing, std::size_t layer);

// The flag that the layer needs to keep its output when it is taken out of its parent.
std::optional<bool> output_by_itself(const Drawing& drawing, std::size_t layer);

// Those of the lines whose layers are sent to a machine or, if there are none, all of them.
std::vector<SegmentId> lines_for_the_machine(const Drawing& drawing,
                                             std::span<const SegmentId> ids);

// One machine operation: a plotter changes pens by layer or by colour, and a laser its power.
using PenKey = std::pair<LayerId, int>;
inline PenKey pen_of(const Drawing& drawing, const Segment& line) {
  return {drawing.details().pen_layer(line.layer), rgb_of(line.style.color)};
}

// Of a visible segment.
inline bool is_a_wall(const Drawing& drawing, SegmentId id) {
  return drawing.details().layer(drawing[id].layer).is_a_wall;
}

Decoration decoration_of(const Drawing& drawing, SegmentId id);

}  // namespace linepick
