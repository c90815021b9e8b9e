// Reads a subcommand's input file, and tells the user what was left out or assumed.
#pragma once

#include <string>

#include <linepick/io/formats.hpp>

#include "cli/arguments.hpp"

namespace linepick::cli {

// What a subcommand does with everything that the input holds besides its lines. Saving in place
// keeps it, by patching the changes into the input's own text.
enum class OtherContent {
  left_out,
  saved_in_place,  // if the output is of the input's format, and no option asks for a fresh file
};

// The result has a source, which is the file's original text, only if the output may need it: for a
// save in place, or for --backdrop.
ReadWithSource read_input(const ParsedArguments& arguments,
                          OtherContent other = OtherContent::left_out);

// Prints the losses (what was left out or approximated) and the notices to standard error, each
// after the file's name.
void print_losses(const std::string& file, const LossReport& losses, Unit unit);

}  // namespace linepick::cli
