// `convert` writes the input in another form. `edit` does the same after running steps on it. A
// step is one of the editor's commands with its arguments, such as move=5,0. If it can, `edit`
// saves in place: it patches the changes into the input's own text, and keeps the rest of it.
#include <fmt/core.h>

#include <linepick/editor/commands/steps.hpp>
#include <linepick/editor/commands/table.hpp>
#include <linepick/model/lines.hpp>

#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"

namespace linepick::cli {

int convert(const ParsedArguments& arguments) {
  const OutputTarget target(arguments, OutputTarget::SameFormat::exported);
  target.write(target.takes_only_lines() ? ReadWithSource{read_lines(arguments), nullptr}
                                         : target.read());
  return 0;
}

int edit(const ParsedArguments& arguments) {
  const OutputTarget target(arguments, OutputTarget::SameFormat::saved_in_place);
  const std::vector<Step> steps = parse_steps(arguments.steps);
  ReadWithSource read = target.read();
  const ScriptOptions script{parse_tolerance(read.drawing.properties().unit, arguments),
                             /*needs_only_lines=*/target.takes_only_lines()};
  const bool was_to_be_saved_in_place = target.saves_in_place(read);
  const bool ran_off_the_page = runs_off_the_page(read.drawing);
  read.drawing = run_steps(
      std::move(read.drawing), steps, script,
      [](const std::string& message) { fmt::print(stderr, "{}\n", message); }, read.source);
  // A step may have changed the unit to one that the format lacks, such as px in a DXF. The output
  // is then a fresh file after all, so what the reader left out is lost.
  if (was_to_be_saved_in_place && !target.saves_in_place(read))
    print_losses(arguments.file, read.losses, read.drawing.properties().unit);
  target.write(read);
  const bool is_plain_output =
      target.format().kind != FormatKind::map && !asks_for_an_export(arguments);
  if (is_plain_output && !ran_off_the_page && runs_off_the_page(read.drawing))
    fmt::print(stderr, "{}: Some lines are now off the page; fit-page would fit it to them\n",
               arguments.out);
  return 0;
}

std::string list_of_steps() {
  std::string list(about_steps);
  const Menu* last_menu = nullptr;
  for (const auto& [menu, command] : all_commands()) {
    if (!command.traits.is_step) continue;
    if (std::exchange(last_menu, &menu) != &menu) list += fmt::format("\n{}:\n", menu.name);
    list += fmt::format("  {:23} {}\n", command.usage(), command.help);
  }
  return list +
         "\nExample:\n  linepick edit plot.svg out.svg select=120,80 move=5,0 thickness=0.8mm";
}

}  // namespace linepick::cli
