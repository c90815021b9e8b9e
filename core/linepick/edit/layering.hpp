// Changes to the layers. What cannot be done throws an Error.
#pragma once

#include <functional>

#include <linepick/edit/arranging/stacking.hpp>

namespace linepick {

// On top.
Edit add_layer(const Drawing& drawing);
// Renames, hides or locks it. Its sublayers follow, and a layer that would overrule it gives way.
Edit change_layer(const Drawing& drawing, LayerId id, const Layer& changed);
// Whether it and its sublayers stop the token.
Edit set_wall(const Drawing& drawing, LayerId id, bool is_a_wall);
// Whether it and its sublayers are sent to a machine.
Edit set_output(const Drawing& drawing, LayerId id, bool is_sent);

// With its lines, but not its sublayers.
Edit delete_layer(const Drawing& drawing, LayerId id);

// Whether the layer holds doors or windows, is no wall, or is not sent to the machine. Its lines
// would lose that on another layer.
bool is_special_layer(const Drawing& drawing, std::size_t layer);

struct LayerMove {
  Edit edit;
  LayerId new_id;
};
// With its sublayers, and within the layer that it lies in.
LayerMove move_layer(const Drawing& drawing, LayerId id, StackDirection way);

Edit move_to_layer(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer);

// Shows that layer, its sublayers and those that it lies in, and hides the others. With none, it
// shows them all.
Edit show_only_layer(const Drawing& drawing, std::optional<LayerId> id);

// Moves the lines onto new layers on top, one for each colour, in the order that those are painted.
// A layer that has the name already is used, if it can be edited.
// Lines on a special layer stay there.
Edit split_by_color(const Drawing& drawing, std::span<const SegmentId> selected,
                    const std::function<std::string(Color)>& name_for);

}  // namespace linepick
