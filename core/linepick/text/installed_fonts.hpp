// Shapes text with the fonts that are installed.
//
// Each letter is set in the best font that has it, and a font that is damaged is passed over. A
// letter that no font has shows as a box. All of this is thread-safe. What it reads is kept until
// the program ends, and it reads nothing before it is first asked about a font.
#pragma once

#include <linepick/model/content/shaper.hpp>

namespace linepick {

const Shaper& installed_fonts();

// Returns their names in alphabetical order.
std::vector<std::string> installed_font_families();

}  // namespace linepick
