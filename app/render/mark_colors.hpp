// The colours of what the canvas shows besides the drawing.
#pragma once

#include <linepick/geometry/segment.hpp>

namespace linepick {

inline constexpr Color selection_color{0x1a, 0x85, 0xff};
inline constexpr Color hover_color{0xff, 0x8a, 0x1f};
inline constexpr Color token_color{0x8b, 0x4d, 0xe8};
inline constexpr Color hit_color{0x12, 0x94, 0x55};
inline constexpr Color miss_color{0xd9, 0x3f, 0x5c};

}  // namespace linepick
