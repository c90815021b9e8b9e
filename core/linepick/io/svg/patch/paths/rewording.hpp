// Changes what a `text` element says without changing any of its tags.
#pragma once

#include <linepick/io/svg/patch/markup/source_markup.hpp>
#include <linepick/io/svg/reading/text_reader.hpp>

namespace linepick::svg {

// Adds the patches that give the element, which was read as `old`, the letters of `wanted`. Returns
// false if that cannot be done: the two must have the same rows in the same places, and what has
// changed in each row must lie between two tags. Styles are not compared.
bool try_to_reword(SourceMarkup& markup, const ReadText& old, const Text& wanted,
                   PatchedText& patches);

}  // namespace linepick::svg
