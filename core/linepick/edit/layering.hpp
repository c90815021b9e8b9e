// Changes to the layers. Each of these is one undo step.
#pragma once

#include <linepick/edit/stacking.hpp>

namespace linepick {

// On top, and new lines go on it.
void add_layer(Workspace& space);
// Renames, hides or locks it. Its sublayers follow, and a layer that would overrule it gives way.
void change_layer(Workspace& space, LayerId id, const Layer& changed);
// With its sublayers, and within the layer that it lies in.
void move_layer(Workspace& space, LayerId id, StackDirection way);
// With its lines, but not its sublayers. The last layer stays.
void delete_layer(Workspace& space, LayerId id);
void move_selection_to_layer(Workspace& space, LayerId id);

}  // namespace linepick
