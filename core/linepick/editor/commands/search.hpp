// Fuzzy search of the commands, for the palette and for suggestions after a mistyped step of
// `linepick edit`.
#pragma once

#include <linepick/editor/commands/table.hpp>

namespace linepick {

// Returns the best match first, and equally good ones in menu order. An empty text matches all.
std::vector<const ListedCommand*> search_commands(std::string_view typed);

}  // namespace linepick
