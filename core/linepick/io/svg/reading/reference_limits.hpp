// Guards against a small file whose nested `use` elements would expand to billions of shapes. It
// counts the expansion before any is drawn, visiting each target once.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

// Throws an Error if the file's `use` elements form a cycle, or would exceed a limit once expanded.
// With `counts_letters`, the limit on the letters of all its texts applies too.
void check_references(const ElementTree& tree, bool counts_letters);

}  // namespace linepick::svg
