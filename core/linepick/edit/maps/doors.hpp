// A door is a line on the layer Doors or Open Doors. The second is no wall. One on the layer
// Windows counts too, since a click makes it a door.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

bool is_a_door(const Drawing& drawing, SegmentId id);
bool is_a_shut_door(const Drawing& drawing, SegmentId id);

// Any line may become one. The layer is made if need be. Throws an Error if it is hidden or locked.
Edit make_doors(const Drawing& drawing, std::span<const SegmentId> ids, bool open);

}  // namespace linepick
