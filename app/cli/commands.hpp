// The subcommands, which need no display. Each returns the exit status. Results go to standard
// output, and everything else to standard error.
#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace linepick::cli {

int info(const ParsedArguments& arguments);
int convert(const ParsedArguments& arguments);
int edit(const ParsedArguments& arguments);
int pick(const ParsedArguments& arguments);
int walk(const ParsedArguments& arguments);
int clearance(const ParsedArguments& arguments);
int route(const ParsedArguments& arguments);
int check(const ParsedArguments& arguments);

// Returns the list of steps for `edit --help`.
std::string list_of_steps();

}  // namespace linepick::cli
