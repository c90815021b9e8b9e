#include <linepick/editor/commands/steps.hpp>

#include <fmt/core.h>

#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/commands/search.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {
namespace {

// For an unknown id, the Error suggests up to three similar steps, and prefers those that take as
// many arguments as were given.
const Command& find_step_command(std::string_view step) {
  const std::string_view typed = step.substr(0, step.find('='));
  const Command* const command = find_command(to_lower(trim(typed)));
  if (command != nullptr && command->traits.is_step) return *command;

  std::string cause =
      command != nullptr ? "that command is only for the window" : "there is no such step";
  std::vector<const ListedCommand*> similar = search_commands(typed);
  std::erase_if(similar,
                [](const ListedCommand* listed) { return !listed->command.traits.is_step; });
  const bool has_arguments = typed != step;
  const auto argument_count =
      has_arguments ? static_cast<std::size_t>(std::ranges::count(step, ',')) + 1 : 0;
  std::ranges::stable_partition(similar, [&](const ListedCommand* listed) {
    return listed->command.parameters().size() == argument_count ||
           listed->command.required_parameter_count() == argument_count;
  });
  if (command == nullptr && !typed.empty()) {
    for (std::size_t i = 0; i < std::min<std::size_t>(similar.size(), 3); ++i)
      cause += (i == 0 ? ", but there is " : " or ") + similar[i]->command.usage();
  }
  throw Error(cause + "; linepick edit --help lists the steps");
}

std::vector<std::string> split_arguments(const Command& command, std::string_view step) {
  const std::span<const Parameter> parameters = command.parameters();
  std::vector<std::string> arguments;
  for (std::size_t separator = step.find('='); separator != std::string_view::npos;) {
    step.remove_prefix(separator + 1);
    const bool takes_the_rest =
        arguments.size() + 1 == parameters.size() && parameters.back().takes_commas;
    separator = takes_the_rest ? std::string_view::npos : step.find(',');
    arguments.emplace_back(step.substr(0, separator));
  }
  if (arguments.size() == parameters.size() ||
      arguments.size() == command.required_parameter_count())
    return arguments;
  if (parameters.empty()) throw Error(command.usage() + " takes no arguments");
  // Too many arguments usually come from decimal commas.
  throw Error("it must be written " + command.usage() +
              (arguments.size() > parameters.size() ? ", with a point as the decimal mark" : ""));
}

void run_step(const Step& step, Editor& editor, const ScriptOptions& script) {
  const Command& command = *step.command;
  Workspace& workspace = editor.workspace;
  Arguments arguments;
  for (const Parameter& parameter : command.parameters()) {
    const bool is_given = arguments.size() < step.arguments.size();
    arguments.push_back(parameter.read(
        is_given ? step.arguments[arguments.size()] : parameter.fallback(workspace), workspace));
  }
  // In the window, these commands fall back on the style of new lines or on the whole drawing. In a
  // script, that would hide the mistake of an empty selection.
  Needs needs = command.needs;
  if (needs == Needs::lines_or_pen) needs = Needs::lines;
  if (needs == Needs::lines_text_or_pen && workspace.selection.empty()) needs = Needs::lines;
  if (needs == Needs::selection_or_all) needs = Needs::selection;
  if (const auto cause = unmet_need(needs, workspace); !cause.empty())
    throw Error(std::string(cause));

  try {
    command.action({editor, workspace, UndoStep::own, script}, arguments);
  } catch (const Error& error) {
    throw command.traits.selects ? Error(fmt::format("it selects nothing: {}", error.what()))
                                 : error;
  }
  editor.background_edit.finish();
  if (command.traits.selects && workspace.selection.empty()) throw Error("it selects nothing");
}

}  // namespace

std::vector<Step> parse_steps(std::span<const std::string> texts) {
  std::vector<Step> steps;
  for (const std::string_view text : texts) {
    const std::string name = fmt::format("step {} ({})", steps.size() + 1, text);
    try {
      const Command& command = find_step_command(text);
      steps.push_back({name, &command, split_arguments(command, text)});
    } catch (const Error& error) {
      throw Error(name + ": " + error.what());
    }
  }
  return steps;
}

Drawing run_steps(Drawing drawing, std::span<const Step> steps, const ScriptOptions& script,
                  const std::function<void(const std::string&)>& tell, SharedSource source) {
  if (steps.empty()) return drawing;
  std::string clipboard;
  Editor editor({.clipboard = [&] { return clipboard; },
                 .set_clipboard = [&](const std::string& text) { clipboard = text; }});
  Workspace& workspace = editor.workspace;
  workspace.open(Document(std::move(drawing)), std::move(source));
  workspace.selection.set_all();
  const Unit first_unit = workspace.properties().unit;
  // Until these steps have run, text and the order of the fills matter even to the lines.
  const auto makes_or_hides_lines = [](const Step& step) {
    return std::ranges::count(
               std::array{"hide-covered", "text-to-paths", "text-to-strokes", "font"},
               step.command->id) > 0;
  };
  auto such_steps_left = std::ranges::count_if(steps, makes_or_hides_lines);
  for (const Step& step : steps) {
    if (makes_or_hides_lines(step)) --such_steps_left;
    workspace.needs_only_lines = script.needs_only_lines && such_steps_left == 0;
    // The tolerance keeps its true size if an earlier step has changed the unit.
    const ScriptOptions now{script.tolerance *
                            scale_between(first_unit, workspace.properties().unit)};
    workspace.notice.clear();
    try_or_report(workspace.notice, [&] { run_step(step, editor, now); });
    const std::string said = step.name + ": " + workspace.notice.message();
    if (workspace.notice.is_error()) throw Error(said);
    if (!workspace.notice.empty()) tell(said);
  }
  return workspace.drawing();
}

}  // namespace linepick
