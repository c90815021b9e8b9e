// Describes an SVG's backdrop as `BackdropItem`s. The backdrop is the text, pictures and fills,
// which are shown but cannot be edited. A save compares these before and after, to prove that it
// has dropped none.
#pragma once

#include <linepick/io/patch/backdrop_items.hpp>
#include <linepick/io/svg/css/computed_style.hpp>

namespace linepick::svg {

// The element must be neither a shape nor a container.
BackdropItem backdrop_item_for(const Element& element, const ElementTree& tree);

// The fill's outline is the segments from `first` up to, but not including, `last`.
BackdropItem backdrop_item_for_fill(const ComputedStyle& style, std::size_t first,
                                    std::size_t last);

}  // namespace linepick::svg
