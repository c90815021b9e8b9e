// Runs commands with no window, as the steps of `linepick edit`.
#pragma once

#include <linepick/editor/commands/command.hpp>

namespace linepick {

struct Step {
  std::string name;  // for messages, such as "step 2 (move=1,0)"
  const Command* command;
  // These stay as text until the step runs, since a length depends on the drawing's unit by then.
  std::vector<std::string> arguments;
};

// Each text is `id` or `id=ARG,ARG`. Throws an Error that names the first step that is unknown or
// has the wrong number of arguments.
std::vector<Step> parse_steps(std::span<const std::string> texts);

// Returns the edited drawing. At the start, every editable line is selected. `tell` receives what
// the status bar would show. `source` is the file as it was read, and is given if the result will
// be saved by patching that. Throws an Error that names the first step that fails.
Drawing run_steps(Drawing drawing, std::span<const Step> steps, const ScriptOptions& script,
                  const std::function<void(const std::string&)>& tell,
                  SharedSource source = nullptr);

}  // namespace linepick
