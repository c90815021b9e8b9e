// The user interface's colours and spacing, and conversions to and from ImGui's colours and
// vectors.
#pragma once

#include <imgui.h>

#include <linepick/geometry/segment.hpp>

namespace linepick::ui {

namespace shade {
inline constexpr Color bar{0x1b, 0x1f, 0x26};
inline constexpr Color panel{0x24, 0x29, 0x32};
inline constexpr Color field{0x16, 0x19, 0x1f};
inline constexpr Color control{0x33, 0x3a, 0x46};
inline constexpr Color lit{0x41, 0x4a, 0x59};  // for a hovered control, and for borders
inline constexpr Color text{0xe4, 0xe8, 0xee};
inline constexpr Color dim{0x96, 0xa0, 0xb0};
inline constexpr Color accent{0x2f, 0x7d, 0xe8};
inline constexpr Color good{0x5c, 0xd6, 0x96};
inline constexpr Color warning{0xf2, 0xb8, 0x4b};
inline constexpr Color white{0xff, 0xff, 0xff};
}  // namespace shade

constexpr ImU32 packed(Color color) {
  return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

inline ImVec2 vec(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Point point(ImVec2 vec) {
  return {vec.x, vec.y};
}

// Sets the style of the current ImGui context.
void apply_theme();

}  // namespace linepick::ui
