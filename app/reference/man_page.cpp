// Generates the man page: fixed text, with sections for the commands, the steps and the shortcuts.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <linepick/editor/commands/table.hpp>
#include <linepick/io/formats.hpp>

#include "cli/command_line.hpp"
#include "reference/reference.hpp"

namespace linepick::reference {
namespace {

// Escapes backslashes and hyphens, and a first character that would start a roff request.
std::string as_roff(std::string_view text) {
  std::string roff = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char letter : text)
    roff += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
  return roff;
}

std::string entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", as_roff(term), as_roff(meaning));
}

std::string invocation(const cli::CommandSynopsis& command) {
  return "linepick" + (command.name.empty() ? "" : ' ' + command.name) + command.operands;
}

std::string commands_section() {
  std::string section = ".SH COMMANDS\n";
  for (const cli::CommandSynopsis& command : cli::synopses()) {
    section += fmt::format(".SS {}\n{}\n", as_roff(invocation(command)),
                           command.name.empty() ? "Open the editor" : as_roff(command.help));
    for (const auto& [name, value, help] : command.options)
      section += entry(value.empty() ? name : fmt::format("{} {}", name, value), help);
  }
  return section;
}

std::string steps_section() {
  std::string section = fmt::format(".SH STEPS\n{}", cli::about_steps);
  for (const auto& [menu, command] : all_commands()) {
    if (command.traits.is_step) section += entry(command.usage(), command.help);
  }
  return section;
}

std::string keys_section() {
  std::string section = ".SH KEYS\n";
  for (const auto& [menu, command] : all_commands()) {
    const auto [first, second] = command.shortcuts;
    if (first.key == Key::none) continue;
    section += entry(describe(first) + (second.key == Key::none ? "" : " or " + describe(second)),
                     command.label);
  }
  return section;
}

}  // namespace

std::string man_page() {
  std::string page = ".TH LINEPICK 1 " LINEPICK_DATE " \"linepick " LINEPICK_VERSION R"("
.SH NAME
linepick \- an editor for drawings made of lines
.SH SYNOPSIS
.nf
)";
  for (const cli::CommandSynopsis& command : cli::synopses())
    page += as_roff(invocation(command)) + " [OPTION...]\n";
  page += R"(.fi
.SH DESCRIPTION
linepick edits pen plots, laser cuts, mazes, tabletop maps and floor plans.
)";
  page += fmt::format("It opens files that end in {}.", fmt::join(readable_extensions(), ", "));
  page += R"(
Only the editor needs a display.
Numbers are in the drawing's unit.
Results go to standard output, and all else to standard error.
)";
  return page + commands_section() + steps_section() + keys_section() + R"(.SH ENVIRONMENT
.TP
.B LINEPICK_SCALE
The display's scale, such as 2, where the desktop does not say.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/linepick
Preferences, and in machines the profiles of your own plotters.
.TP
.I $XDG_STATE_HOME/linepick
Recent files, and recovery copies of unsaved work.
.SH EXIT STATUS
0 when it is done, 1 if check found something or route found no route, and 2 for bad input or usage.
.SH EXAMPLE
.nf
linepick edit plot.svg out.svg select=120,80 move=5,0 thickness=0.8mm
.fi
.SH SEE ALSO
The whole manual, which is installed in share/doc/linepick.
)";
}

}  // namespace linepick::reference
