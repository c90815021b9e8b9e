// Parses and formats colours in CSS syntax: #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), hsl() and
// names.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/segment.hpp>

namespace linepick {

std::optional<Color> parse_color(std::string_view text);

// Returns #rrggbb, without the opacity.
std::string hex_of(Color color);
// Returns #rrggbb, or #rrggbbaa if the colour is not opaque.
std::string hex_with_alpha(Color color);

// Maps 0..1 to 0..255, clamping and rounding.
std::uint8_t to_byte(double fraction);

}  // namespace linepick
