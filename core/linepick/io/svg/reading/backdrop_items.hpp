// Describes an SVG's backdrop as `BackdropItem`s. The backdrop is the text and pictures,
// which are shown but cannot be edited. A save compares these before and after, to prove that it
// has dropped none.
#pragma once

#include <linepick/io/patch/backdrop_items.hpp>
#include <linepick/io/svg/css/computed_style.hpp>

namespace linepick::svg {

// The element must be neither a shape nor a container.
BackdropItem backdrop_item_for(const Element& element, const ElementTree& tree);

}  // namespace linepick::svg
