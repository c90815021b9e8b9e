// A drawing's locked picture is its underlay: it lies beneath all else, and a click passes through
// it, so that it can be traced. These turn it into an ordinary picture, and one of those into it.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Puts the picture at the bottom of the layer. Throws an Error if there is no locked picture.
Edit unlock_picture(const Drawing& drawing, LayerId layer);

// Throws an Error unless the segments hold exactly one picture, which is whole, upright and opaque,
// and no other is locked.
Edit lock_picture(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
