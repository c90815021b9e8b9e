// Generates the manual's tables of commands, one for each menu. A command that has no menu item is
// in italics.
#include <fmt/core.h>

#include <linepick/editor/commands/table.hpp>

#include "reference/reference.hpp"

namespace linepick::reference {

std::string manual_tables() {
  std::string tables;
  const Menu* last_menu = nullptr;
  for (const auto& [menu, command] : all_commands()) {
    if (std::exchange(last_menu, &menu) != &menu) {
      tables += fmt::format("{}## {}\n\n| Command | Keys | Step | Does |\n|---|---|---|---|\n",
                            tables.empty() ? "" : "\n", menu.name);
    }
    std::string keys;
    for (const Shortcut& shortcut : command.shortcuts) {
      if (shortcut.key != Key::none)
        keys += fmt::format("{}`{}`", keys.empty() ? "" : ", ", describe(shortcut));
    }
    tables += fmt::format("| {0}{1}{0} | {2} | {3} | {4} |\n", command.traits.in_menu ? "" : "*",
                          command.title(), keys,
                          command.traits.is_step ? '`' + command.usage() + '`' : "", command.help);
  }
  return tables;
}

}  // namespace linepick::reference
