// Shapes text with the single-stroke fonts, whose letters are lines for a pen or an engraver to
// follow. They are built into the program. All of this is thread-safe.
#pragma once

#include <linepick/model/content/shaper.hpp>

namespace linepick {

// The first is the one that is used for a style that names none of them.
std::span<const std::string_view> stroke_font_names();
// Returns the font's name as it is listed, or nothing if it is not one of those. Case is ignored.
std::optional<std::string_view> find_stroke_font(std::string_view name);

// Unlike the installed fonts, this throws an Error that names any letter that it cannot set.
const Shaper& stroke_fonts();

}  // namespace linepick
