// Restates a text in simpler terms, for a format that cannot say all that it does. The results look
// the same in the same fonts.
#pragma once

#include <linepick/model/content/text_layout.hpp>

namespace linepick {

// Returns the text with no `fitted_length`.
Text without_fit(const TypesetText& set);

// Returns the text with line breaks in place of its letters' own places, or null if it would then
// look different.
SharedText as_plain_lines(const TypesetText& set);

// Returns a text of one line for each piece that shows, with the transform that puts it in place.
std::vector<std::pair<SharedText, Transform>> pieces_of(const TypesetText& set);

}  // namespace linepick
