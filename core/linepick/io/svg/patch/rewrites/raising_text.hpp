// Keeps text from vanishing under a fill in a saved file. The editor shows text over all shapes,
// but an edit may have moved a fill over some, or put it later in the file.
//
// Text is not measured, so only a point in its first letter is tested.
#pragma once

#include <linepick/io/patch/source.hpp>

namespace linepick::svg {

// Returns the bytes of `patched` with each text moved after the last fill that covers it, unless it
// was covered in `original` too.
std::string raise_covered_text(const Source& patched, const Source& original);

}  // namespace linepick::svg
