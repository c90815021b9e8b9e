// Restates a text in the terms that SVG has: sizes are those of an em, each line has a position of
// its own, and stretched or slanted letters are a transform of the whole.
#pragma once

#include <linepick/model/content/text_layout.hpp>

namespace linepick::svg {

struct PositionedText {
  Text text;
  Transform to_original;  // from its coordinates to those of the text that it restates
};

PositionedText positioned(const TypesetText& set);

// Whether a reader would drop any of these spaces, unless it is told to preserve them.
bool has_collapsible_spaces(std::u32string_view letters);

}  // namespace linepick::svg
