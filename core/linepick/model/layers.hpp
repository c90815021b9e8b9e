// Questions about a drawing's layers: how they nest, which are walls, which are sent to a machine
// (a plotter or a cutter), and which count as one pen, or machine operation.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <linepick/model/drawing.hpp>
#include <linepick/model/objects/object_table.hpp>

namespace linepick {

// Whether the layer's name is `known`, ignoring letter case. `known` has only letters and spaces.
bool is_layer_name(std::string_view name, std::string_view known);

// Sublayers follow their parent in the list. Returns one past the last of the layer's descendants.
std::size_t end_of_sublayers(const Drawing& drawing, std::size_t layer);
std::optional<std::size_t> parent_layer(const Drawing& drawing, std::size_t layer);

// Unlike `==`, this also compares the wall and output flags.
bool has_same_settings(const Layer& one, const Layer& other);
bool have_same_layers(const Drawing& drawing, const Drawing& other);
// Unlike `==`, this compares every member of every layer.
bool is_identical(const Properties& one, const Properties& other);

bool has_only_walls(const Drawing& drawing);
// Whether the segment stops the token, the disc that the user moves among the lines. The caller
// must have checked that it is visible.
inline bool is_a_wall(const Drawing& drawing, SegmentId id) {
  return drawing.layer_of(id).is_a_wall;
}

// Whether a layer of this name is sent to a machine by default. Plotter software treats names that
// start with % as notes, and CAD programs never plot Defpoints.
bool is_output_by_name(std::string_view name);
// Whether the layer is sent to a machine while it is visible.
bool is_output(const Drawing& drawing, std::size_t layer);
// Returns `is_output` for every layer, by id.
std::vector<bool> outputs_of(const Drawing& drawing);
// Whether the layer would be sent if it had no output flag. A sublayer follows its parent.
bool default_output_of(const Drawing& drawing, std::size_t layer);
// Returns the flag that the layer needs to keep its output when it is taken out of its parent.
std::optional<bool> standalone_output_flag(const Drawing& drawing, std::size_t layer);
// Whether any layer has an explicit output flag, whether true or false.
bool has_any_output_flag(const Drawing& drawing);
// Returns the lines whose layers are sent to a machine or, if there are none, all of the lines.
std::vector<SegmentId> lines_for_the_machine(const Drawing& drawing,
                                             std::span<const SegmentId> ids);

// Whether this layer stands for an unnamed SVG group, and has default settings. All such layers
// count as one to a machine, to the commands that find and mend gaps and doubled lines (Check and
// Fix), and to the offset for the width of a cut (kerf).
inline bool is_default_unnamed_layer(const Layer& layer) {
  return layer.source.is_unnamed && layer.is_a_wall && !layer.output;
}
// Returns a number that is the same for all layers that count as one.
inline LayerId pen_layer(const Drawing& drawing, LayerId layer) {
  return is_default_unnamed_layer(drawing.layer(layer)) ? detail::no_layer : layer;
}
// Opacity means nothing to a plotter or a cutter, so pens are told apart without it.
constexpr int rgb_of(Color color) {
  return color.red << 16 | color.green << 8 | color.blue;
}
// A pen is a layer and a colour, and stands for one machine operation: a plotter changes pens, and
// a laser its power, by layer or by colour.
using PenKey = std::pair<LayerId, int>;
inline PenKey pen_of(const Drawing& drawing, const Segment& line) {
  return {pen_layer(drawing, line.layer), rgb_of(line.style.color)};
}

// Whether the segment exists, and is on a layer that is neither hidden nor locked. A page's
// background is never editable.
inline bool is_editable(const Drawing& drawing, SegmentId id) {
  return drawing.contains(id) && drawing.layer_of(id).editable() &&
         !(is_boundary(drawing, id) && object_of(drawing, id).is_background);
}

// Returns the editable lines in paint order. Segments that only bound a fill are left out.
inline std::vector<SegmentId> editable_ids(const Drawing& drawing) {
  std::vector<SegmentId> ids = drawing.visible_ids();
  if (std::ranges::any_of(drawing.properties().layers, &Layer::locked))
    std::erase_if(ids, [&](SegmentId id) { return !is_editable(drawing, id); });
  return ids;
}

// Returns the editable lines and boundaries, in paint order.
inline std::vector<SegmentId> editable_segments(const Drawing& drawing) {
  if (!has_boundaries(drawing)) return editable_ids(drawing);
  std::vector ids(drawing.paint_order().begin(), drawing.paint_order().end());
  std::erase_if(ids, [&](SegmentId id) { return !is_editable(drawing, id); });
  return ids;
}

}  // namespace linepick
