// A grapheme is what a reader takes for one character: a letter with its accents, or a sequence of
// joined emoji. It is set in one font, and the caret never stops inside it.
#pragma once

#include <string_view>

namespace linepick {

// Returns the end of the grapheme that starts at `first`.
std::size_t end_of_grapheme(std::u32string_view letters, std::size_t first);

// Whether the character only controls its neighbours, so that a font need not have it.
bool is_a_format_character(char32_t character);

}  // namespace linepick
