// Finds commands from a few typed letters.
#pragma once

#include <linepick/editor/commands/table.hpp>

namespace linepick {

// The best match first, and equal ones in the menus' order. With nothing typed, that is all of
// them.
std::vector<const ListedCommand*> search_commands(std::string_view typed);

}  // namespace linepick
