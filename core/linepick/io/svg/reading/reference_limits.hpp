// Counts what a file's references would expand to, before any is expanded.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

// Throws an Error if the file's `use` elements go round in a circle or would pass a limit.
void check_references(const ElementTree& tree);

}  // namespace linepick::svg
