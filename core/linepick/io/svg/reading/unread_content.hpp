// Makes the loss report complete. What the reader understands is listed here, and whatever else a
// file holds is counted, because a save would erase it.
#pragma once

#include <linepick/io/svg/dom/element_tree.hpp>

namespace linepick::svg {

// Once the reader has been through the tree.
void count_unread_content(const ElementTree& tree, LossReport& losses);

}  // namespace linepick::svg
