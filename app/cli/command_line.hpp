// Parses the program's arguments, and runs a subcommand or opens the editor. The manual for it is
// docs/command-line.md.
#pragma once

#include <string>
#include <vector>

namespace linepick::cli {

struct OptionSynopsis {
  std::string name;   // "--unit"
  std::string value;  // "U", or empty for a flag
  std::string help;
};

struct CommandSynopsis {
  std::string name;  // empty for the editor
  std::string help;
  std::string operands{};  // " FILE OUT [STEP...]"
  std::vector<OptionSynopsis> options{};
};

inline constexpr std::string_view about_steps =
    "Steps run in order on a selection, which starts as every line that can be edited.\n"
    "A length is in the drawing's unit, unless it names one (15mm).\n";

// Describes the editor and then each subcommand, for the man page and the shell's completion
// script.
std::vector<CommandSynopsis> synopses();

// Returns the exit status: 0 for success, 1 if `check` found a fault or `route` found no route, and
// 2 for bad input or usage.
int run(int argc, char** argv);

}  // namespace linepick::cli
