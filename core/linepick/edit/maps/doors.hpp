// Opening and shutting the doors of a tabletop map. A door is a line on the layer "Doors", which
// blocks the token, or on "Open Doors", which does not. The token is the disc that the user walks
// among the lines. Opening or shutting a door moves it from one layer to the other.
#pragma once

#include <span>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// A line on the layer "Windows" counts too, because a click turns it into a door.
bool is_door_or_window(const Drawing& drawing, SegmentId id);
bool is_a_shut_door(const Drawing& drawing, SegmentId id);

// Makes any lines into open or shut doors, and adds the layer if it is missing. Throws an Error if
// that layer is hidden or locked.
Edit make_doors(const Drawing& drawing, std::span<const SegmentId> ids, bool open);

}  // namespace linepick
