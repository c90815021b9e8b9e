// The table of commands. Its rows are in menus/, each below the function that it runs.
#pragma once

#include <linepick/editor/commands/command.hpp>

namespace linepick {

struct Menu {
  std::string_view name;
  std::vector<std::vector<Command>> groups;
};

const std::vector<Menu>& menus();

struct ListedCommand {
  const Menu& menu;
  const Command& command;
};
// In the menus' order.
const std::vector<ListedCommand>& all_commands();

// Null if there is none.
const Command* command_for(const KeyDown& key);
const Command* find_command(std::string_view id);
// There must be one.
const Command& command_with_id(std::string_view id);

}  // namespace linepick
