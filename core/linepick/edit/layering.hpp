// Changes to the layers. What cannot be done throws an Error.
#pragma once

#include <linepick/edit/stacking.hpp>

namespace linepick {

// On top.
Edit add_layer(const Drawing& drawing);
// Renames, hides or locks it. Its sublayers follow, and a layer that would overrule it gives way.
Edit change_layer(const Drawing& drawing, LayerId id, const Layer& changed);
// With its lines, but not its sublayers.
Edit delete_layer(const Drawing& drawing, LayerId id);

struct LayerMove {
  Edit edit;
  LayerId new_id;
};
// With its sublayers, and within the layer that it lies in.
LayerMove move_layer(const Drawing& drawing, LayerId id, StackDirection way);

Edit move_to_layer(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer);

}  // namespace linepick
