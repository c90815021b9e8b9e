// Thickness, colour and cap.
#pragma once

#include <functional>

#include <linepick/model/edit.hpp>

namespace linepick {

using StyleChange = std::function<void(Style&)>;

// A cap or a join belongs to a whole path, so a change to one must be given whole paths.
Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change);

}  // namespace linepick
