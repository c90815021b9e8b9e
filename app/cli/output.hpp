// Writes a subcommand's output file: turns the arguments into a save in place or an export, and
// prints what was lost. A save in place patches the changes into the input's own text, whereas an
// export writes a fresh file. editor/export/export.hpp has the rules for overwriting and naming.
#pragma once

#include <linepick/editor/export/export.hpp>

#include "cli/arguments.hpp"

namespace linepick::cli {

// The output of `convert`, `edit` or `check --fix`.
class OutputTarget {
 public:
  // What becomes of an input of the output's own format, unless an option asks for a fresh file.
  enum class SameFormat { exported, saved_in_place };

  // Throws an Error if the name and the options do not go together. Make it before reading the
  // input, so that a mistake is reported before the slow work.
  OutputTarget(const ParsedArguments& arguments, SameFormat same_format);

  const Format& format() const { return options_.format; }
  bool takes_only_lines() const { return arguments_.lines_only || options_.machine; }

  // Reads as much of the input as the output can carry, and prints what it cannot.
  ReadWithSource read() const;
  // Whether `write` will save the drawing in place.
  bool saves_in_place(const ReadWithSource& read) const;
  void write(ReadWithSource read) const;

 private:
  void check_options_suit_format() const;
  bool may_save_in_place() const;

  const ParsedArguments& arguments_;
  SameFormat same_format_;
  ExportOptions options_;  // without the options that depend on the drawing
};

// Whether the arguments ask for something other than the whole drawing in the usual form of its
// format, which rules out a save in place.
bool asks_for_an_export(const ParsedArguments& arguments);

}  // namespace linepick::cli
