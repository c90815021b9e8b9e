// Colours as CSS writes them: #rgb, #rrggbbaa and their kin, rgb(), hsl() and the names.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/segment.hpp>

namespace linepick {

std::optional<Color> parse_color(std::string_view text);

// #rrggbb, without the opacity.
std::string hex_of(Color color);
// The same, or #rrggbbaa if the colour is not opaque.
std::string hex_with_alpha(Color color);

// 0..1 as 0..255.
std::uint8_t to_byte(double fraction);

}  // namespace linepick
