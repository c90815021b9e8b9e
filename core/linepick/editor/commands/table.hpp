// The table of all commands, and ways to look one up. The rows are in menus/, in a file for each
// menu, below the functions that they run.
#pragma once

#include <linepick/editor/commands/command.hpp>

namespace linepick {

struct Menu {
  std::string_view name;
  std::vector<std::vector<Command>> groups;  // a separator is drawn between groups
};

const std::vector<Menu>& menus();

struct ListedCommand {
  const Menu& menu;
  const Command& command;
};
// Returns the commands in menu order.
const std::vector<ListedCommand>& all_commands();

// These two return null if there is no such command.
const Command* find_command_for_key(const KeyDown& key);
const Command* find_command(std::string_view id);
// For ids that are written in the code. Throws std::logic_error if there is no such command.
const Command& command_with_id(std::string_view id);

}  // namespace linepick
