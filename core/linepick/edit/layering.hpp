// Edits to the list of layers, and moving lines between layers. A change that is not allowed, such
// as deleting a locked layer, throws an Error. In the list, each layer is followed at once by its
// sublayers.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include <linepick/edit/arranging/stacking.hpp>
#include <linepick/edit/builders/line.hpp>
#include <linepick/edit/regions/raising.hpp>

namespace linepick {

// Adds an empty layer on top, with an unused name such as "Layer 3".
Edit add_layer(const Drawing& drawing);
// Renames, shows, hides, locks or unlocks a layer. Its sublayers are shown, hidden, locked or
// unlocked with it. Showing or unlocking it does the same to its ancestors, which would otherwise
// override it.
Edit change_layer(const Drawing& drawing, LayerId id, const Layer& changed);
// Sets whether the layer and its sublayers are walls. A wall blocks the token, which is a disc that
// the user moves among the lines to test what fits.
Edit set_wall(const Drawing& drawing, LayerId id, bool is_a_wall);
// Sets whether the layer and its sublayers are sent to a machine, such as a plotter or a laser
// cutter.
Edit set_output(const Drawing& drawing, LayerId id, bool is_sent);
// Shows that layer, its sublayers and its ancestors, and hides the rest. With no id, it shows all.
Edit show_only_layer(const Drawing& drawing, std::optional<LayerId> id);

// Deletes the layer and its lines. Its sublayers stay, and move up a level.
Edit delete_layer(const Drawing& drawing, LayerId id);

struct LayerMove {
  Edit edit;
  LayerId new_id;  // a layer's id is its position, so a move changes it
};
// Swaps the layer with its next sibling in that direction, each with its sublayers. The edit is
// empty if there is no such sibling.
LayerMove move_layer(const Drawing& drawing, LayerId id, StackDirection direction);

// Moves the lines to the top of a layer, apart from those that are on it already. A fill goes too
// if all of its shape's lines do, or any of its boundary.
Edit move_to_layer(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer);
// Does the same, and calls `change` on each line that moves. It does not check the layer, so that
// may be one which the caller is adding in the same edit.
Edit transfer_lines(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer,
                    std::string name, const std::function<void(Line&)>& change = {});

// Whether the layer holds a tabletop map's doors or windows, is not a wall, or is not sent to a
// machine. Its lines would lose that property on another layer.
bool is_special_layer(const Drawing& drawing, std::size_t layer);

struct ColorSplit {
  Edit edit;
  std::size_t paths_held_by_fills = 0;  // these stay, since they would have to pass through a fill
};
// Moves the lines to one layer for each colour, named by `name_for`. An editable layer of that name
// is reused; otherwise one is added on top, in the order in which the colours are first painted.
// Lines on a special layer stay there. A fill goes with its outline only if it overlaps nothing
// that could change places with it.
ColorSplit split_by_color(const Drawing& drawing, std::span<const SegmentId> selected,
                          const std::function<std::string(Color)>& name_for, FillOrder fill_order);

}  // namespace linepick
