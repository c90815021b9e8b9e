#include <linepick/editor/commands/table.hpp>

#include <linepick/editor/commands/menus/menus.hpp>

namespace linepick {

const std::vector<Menu>& menus() {
  using namespace menu_definitions;
  static const std::vector<Menu> all = with_listed_tools(
      {file_menu(), edit_menu(), select_menu(), arrange_menu(), align_menu(), shape_menu(),
       path_menu(), stroke_menu(), text_menu(), layer_menu(), plot_menu(), map_menu(), tools_menu(),
       snap_menu(), view_menu(), help_menu()});
  return all;
}

const std::vector<ListedCommand>& all_commands() {
  static const std::vector<ListedCommand> all = [] {
    std::vector<ListedCommand> listed;
    for (const Menu& menu : menus()) {
      for (const auto& group : menu.groups) {
        for (const Command& command : group) listed.push_back({menu, command});
      }
    }
    return listed;
  }();
  return all;
}

const Command* find_command_for_key(const KeyDown& key) {
  if (key.key == Key::none) return nullptr;
  for (const auto& [menu, command] : all_commands()) {
    if (std::ranges::count(command.shortcuts, Shortcut{key.key, key.modifiers}) > 0)
      return &command;
  }
  return nullptr;
}

const Command* find_command(std::string_view id) {
  for (const auto& [menu, command] : all_commands()) {
    if (command.id == id) return &command;
  }
  return nullptr;
}

const Command& command_with_id(std::string_view id) {
  const Command* const found = find_command(id);
  if (found == nullptr) throw std::logic_error("there is no command " + std::string(id));
  return *found;
}

}  // namespace linepick
