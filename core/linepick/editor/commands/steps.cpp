#include <linepick/editor/commands/steps.hpp>

#include <fmt/core.h>

#include <linepick/editor/commands/running.hpp>
#include <linepick/editor/commands/search.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/io/text.hpp>

namespace linepick {
namespace {

const Command& step_with_id(std::string_view typed) {
  const Command* const command = find_command(detail::to_lower(detail::trim(typed)));
  if (command != nullptr && command->traits.is_step) return *command;

  std::string cause = command != nullptr ? "that needs a window" : "there is no such step";
  const auto found = search_commands(typed);
  const auto nearest = std::ranges::find_if(
      found, [](const ListedCommand* listed) { return listed->command.traits.is_step; });
  if (command == nullptr && !typed.empty() && nearest != found.end())
    cause += ", but there is " + (*nearest)->command.usage();
  throw Error(cause + "; linepick edit --help lists the steps");
}

std::vector<std::string> split_arguments(const Command& command, std::string_view step) {
  const std::span<const Parameter> parameters = command.parameters();
  std::vector<std::string> arguments;
  for (std::size_t mark = step.find('='); mark != std::string_view::npos;) {
    step.remove_prefix(mark + 1);
    const bool takes_the_rest =
        arguments.size() + 1 == parameters.size() && parameters.back().takes_commas;
    mark = takes_the_rest ? std::string_view::npos : step.find(',');
    arguments.emplace_back(step.substr(0, mark));
  }
  if (arguments.size() == parameters.size()) return arguments;
  if (parameters.empty()) throw Error(command.usage() + " takes no arguments");
  throw Error("it must be written " + command.usage() +
              (arguments.size() > parameters.size() ? ", with a point as the decimal mark" : ""));
}

void run_step(const Step& step, Editor& editor, const Script& script) {
  const Command& command = *step.command;
  Workspace& space = editor.space;
  Arguments arguments;
  for (const Parameter& parameter : command.parameters())
    arguments.push_back(parameter.read(step.arguments[arguments.size()], space));
  // Changing only the pen would look like success, and leave the file as it was.
  const Needs needs = command.needs == Needs::selection_or_pen ? Needs::selection : command.needs;
  if (const auto cause = unmet_need(needs, space); !cause.empty()) throw Error(std::string(cause));

  command.operation({editor, space, UndoStep::own, script}, arguments);
  editor.checker.wait_for_fix();
  if (command.traits.selects && space.selection.empty()) throw Error("it selects nothing");
}

}  // namespace

std::vector<Step> parse_steps(std::span<const std::string> texts) {
  std::vector<Step> steps;
  for (const std::string_view text : texts) {
    const std::string name = fmt::format("step {} ({})", steps.size() + 1, text);
    try {
      const Command& command = step_with_id(text.substr(0, text.find('=')));
      steps.push_back({name, &command, split_arguments(command, text)});
    } catch (const Error& error) {
      throw Error(name + ": " + error.what());
    }
  }
  return steps;
}

Drawing run_steps(Drawing drawing, std::span<const Step> steps, const Script& script,
                  const std::function<void(const std::string&)>& tell) {
  if (steps.empty()) return drawing;
  std::string clipboard;
  Editor editor({.clipboard = [&] { return clipboard; },
                 .set_clipboard = [&](const std::string& text) { clipboard = text; }});
  Workspace& space = editor.space;
  space.open(Document(std::move(drawing)));
  space.selection.set_all();
  for (const Step& step : steps) {
    space.notice.clear();
    or_refuse(space.notice, [&] { run_step(step, editor, script); });
    const std::string said = step.name + ": " + space.notice.words();
    if (space.notice.is_refusal()) throw Error(said);
    if (!space.notice.empty()) tell(said);
  }
  return space.drawing();
}

}  // namespace linepick
