// The reference pages, made from the table of commands and the command line's parser.
#pragma once

#include <string>

namespace linepick::reference {

// What docs/commands.md ends with.
std::string manual_tables();
std::string man_page();
// Fills in completion.bash.in.
std::string bash_completion(std::string script);

}  // namespace linepick::reference
