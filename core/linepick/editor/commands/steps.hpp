// Runs commands with no window, as the steps of `linepick edit`.
#pragma once

#include <linepick/editor/commands/command.hpp>

namespace linepick {

struct Step {
  std::string name;  // for messages: its number, and what was typed
  const Command* command;
  std::vector<std::string> arguments;  // a length means nothing until there is a drawing
};

// Each is `id` or `id=ARG,ARG`. Throws an Error that names the first that is unknown, or has the
// wrong number of arguments.
std::vector<Step> parse_steps(std::span<const std::string> texts);

// The selection starts as everything that can be edited. `tell` gets what the status bar would
// show, and any caution about the source, if that is to be handed back. Throws an Error that names
// the first step that cannot be done, or selects nothing.
Drawing run_steps(Drawing drawing, std::span<const Step> steps, const Script& script,
                  const std::function<void(const std::string&)>& tell,
                  SharedSource source = nullptr);

}  // namespace linepick
