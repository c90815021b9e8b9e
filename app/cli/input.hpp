// Reads a subcommand's input file, and tells the user what was left out or assumed.
#pragma once

#include <string>

#include <linepick/io/formats.hpp>

#include "cli/arguments.hpp"

namespace linepick::cli {

// Reads the lines alone, for a subcommand that asks only about those.
ReadResult read_lines(const ParsedArguments& arguments);

// Reads the lines, fills and groups. With `keeps_source`, the result also has the file's original
// text, from which an output can take the rest. Nothing is printed.
ReadWithSource read_objects(const ParsedArguments& arguments, bool keeps_source);

// Prints what has been left out or assumed, and then applies --pitch. `losses` are those of the
// reader's that the output will not make good.
void finish_reading(const ParsedArguments& arguments, const LossReport& losses, Drawing& drawing);

// Prints the losses (what was left out or approximated) and the notices to standard error, each
// after the file's name.
void print_losses(const std::string& file, const LossReport& losses, Unit unit);

}  // namespace linepick::cli
