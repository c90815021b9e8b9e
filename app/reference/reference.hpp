// Generates the reference pages from the tables of commands and formats and the command line's
// parser, so that they always match the program. The build runs this, through main.cpp.
#pragma once

#include <string>

namespace linepick::reference {

// Returns the Markdown tables at the end of docs/commands.md.
std::string manual_tables();
// Returns the man page, in roff.
std::string man_page();
// Returns the Bash completion script, given the text of its template, completion.bash.in.
std::string bash_completion(std::string script);
// Returns the desktop entry, which lists the file types that the desktop may open in linepick.
std::string desktop_entry();

}  // namespace linepick::reference
