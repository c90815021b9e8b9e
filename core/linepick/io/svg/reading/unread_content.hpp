// Completes the loss report. The attributes that the reader understands are listed here, and
// whatever else a file holds is counted, because writing a fresh file would lose it.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

// Call this after the reader has walked the tree, and marked what it has read.
void count_unread_content(const ElementTree& tree, bool has_read_objects, LossReport& losses);

}  // namespace linepick::svg
