// Changes to the layers. Each of these is one undo step.
#pragma once

#include <linepick/editor/stacking.hpp>

namespace linepick {

// On top, and new lines go on it.
void add_layer(Workspace& space);
// Renames, hides or locks it.
void change_layer(Workspace& space, LayerId id, const Layer& changed);
void move_layer(Workspace& space, LayerId id, Way way);
// With its lines. The last layer stays.
void delete_layer(Workspace& space, LayerId id);
void move_selection_to_layer(Workspace& space, LayerId id);

}  // namespace linepick
