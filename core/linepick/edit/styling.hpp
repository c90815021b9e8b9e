// Thickness, colour, caps, corners and dashes.
#pragma once

#include <functional>

#include <linepick/model/edit.hpp>

namespace linepick {

using StyleChange = std::function<void(FullStyle&)>;

// Caps, corners and dashes belong to a whole path, so a change to one must be given whole paths.
Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change);

}  // namespace linepick
