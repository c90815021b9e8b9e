// Generates the Bash completion script, by replacing each @name@ in its template with a list of
// words or with branches of a `case` statement.
#include <fmt/core.h>

#include <linepick/editor/commands/table.hpp>

#include "cli/command_line.hpp"
#include "reference/reference.hpp"

namespace linepick::reference {
namespace {

void add_word(std::string& words, std::string_view word) {
  words.append(words.empty() ? "" : " ").append(word);
}

// Returns the branch that lists a command's options, split by whether they take a value.
std::string case_for(const cli::CommandSynopsis& command) {
  std::string flags;
  std::string valued;
  for (const cli::OptionSynopsis& option : command.options)
    add_word(option.value.empty() ? flags : valued, option.name);
  return fmt::format("    {}) options='{}' valued='{}' ;;\n",
                     command.name.empty() ? "*" : command.name, flags, valued);
}

// Returns the branch that lists the values of a step's argument. It is empty unless the step has
// one argument, with choices that do not depend on the drawing.
std::string case_for(const Command& step) {
  const std::span<const Parameter> parameters = step.parameters();
  if (parameters.size() != 1 || parameters[0].choices == nullptr) return "";
  // A parameter with a current value, such as a layer's name, is taken to depend on the drawing.
  if (parameters[0].current) return "";
  std::string words;
  for (const std::string& choice : parameters[0].choices(Workspace())) {
    if (choice.find(' ') != std::string::npos) return "";  // the script would split it
    add_word(words, choice);
  }
  return fmt::format("      {}=*) candidates='{}' ;;\n", step.id, words);
}

}  // namespace

std::string bash_completion(std::string script) {
  const std::vector<cli::CommandSynopsis> synopses = cli::synopses();
  std::string commands;
  std::string cases;
  // The first synopsis is the editor's own. Its branch is `*)`, so it is added after the others.
  for (const cli::CommandSynopsis& command : std::span(synopses).subspan(1)) {
    add_word(commands, command.name);
    cases += case_for(command);
  }
  std::string steps;
  std::string choices;
  for (const auto& [menu, command] : all_commands()) {
    if (!command.traits.is_step) continue;
    add_word(steps, std::string(command.id) + (command.required_parameter_count() == 0 ? "" : "="));
    choices += case_for(command);
  }
  std::string units;
  for (const Unit unit : all_units) add_word(units, name_of(unit));
  for (const auto& [name, text] : {std::pair<std::string_view, std::string>{"@commands@", commands},
                                   {"@cases@\n", cases + case_for(synopses.front())},
                                   {"@steps@", steps},
                                   {"@choices@\n", choices},
                                   {"@units@", units}})
    script.replace(script.find(name), name.size(), text);
  return script;
}

}  // namespace linepick::reference
