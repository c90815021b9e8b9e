// Writes a subcommand's output file: turns the arguments into a save in place or an export, and
// prints what was lost. A save in place patches the changes into the input's own text, whereas an
// export writes a fresh file. editor/export/export.hpp has the rules for overwriting and naming.
#pragma once

#include <linepick/editor/export/export.hpp>

#include "cli/arguments.hpp"

namespace linepick::cli {

// The output of `convert` or `edit`.
class OutputTarget {
 public:
  // Throws an Error if the name and the options do not go together. Make it before reading the
  // input, so that a mistake is reported before the slow work.
  explicit OutputTarget(const ParsedArguments& arguments);

  const Format& format() const { return options_.format; }
  void write(const ReadWithSource& read) const;

 private:
  void check_options_suit_format() const;

  const ParsedArguments& arguments_;
  ExportOptions options_;  // without the options that depend on the drawing
};

// Whether the arguments ask for something other than the whole drawing in the usual form of its
// format, which rules out a save in place.
bool asks_for_an_export(const ParsedArguments& arguments);

// Writes the output of `check --fix`. It tries a save in place if the input allows one, and
// otherwise writes a fresh file in one of the formats of io/formats.hpp.
void write_plain_output(const ParsedArguments& arguments, const ReadWithSource& read);

}  // namespace linepick::cli
