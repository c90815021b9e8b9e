// An SVG's text, pictures and fills, as entries of the list that a save is checked against.
#pragma once

#include <linepick/io/patch/backdrop_items.hpp>
#include <linepick/io/svg/css/computed_style.hpp>

namespace linepick::svg {

// For an element that is not a shape or a container.
BackdropItem backdrop_item_for(const Element& element, const ElementTree& tree);

// Its outline is the segments from `first` up to `last`.
BackdropItem backdrop_item_for_fill(const ComputedStyle& style, std::size_t first,
                                    std::size_t last);

}  // namespace linepick::svg
