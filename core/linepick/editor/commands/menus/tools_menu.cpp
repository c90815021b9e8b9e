// The Tools menu, and the tools' items in other menus. Both are made from the table of tools.
#include <fmt/core.h>

#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::menu_definitions {
namespace {

void report_measurement(const Call& call, double from_x, double from_y, double to_x, double to_y) {
  const auto snapped = [&](Point point) {
    const auto found = snap(call.workspace.document(), point, SnapOptions{call.tolerance()});
    return found ? found->point : point;
  };
  const Measurement found =
      measure(call.workspace, snapped({from_x, from_y}), snapped({to_x, to_y}), call.tolerance());
  std::string message =
      fmt::format("From {} to {}", format_point(found.from), format_point(found.to));
  for (const auto& [name, value] : readings_of(call.workspace, found))
    message += fmt::format("; {} {}", to_lower(name), value);
  call.workspace.notice.say(message);
}

Command command_for_tool(const ToolType& tool) {
  const auto activate = [&tool](const Call& call) { call.editor.use_tool(tool.id); };
  const auto is_active = [&tool](const Editor& editor) { return &editor.tool_type() == &tool; };
  const CommandTraits traits{.is_step = false, .checked = is_active};
  return {tool.id, tool.label, {tool.shortcut}, Needs::nothing, activate, tool.help, traits};
}

std::vector<Command> section_for(ToolGroup group) {
  std::vector<Command> section;
  for (const ToolType* tool : tools_in(group)) {
    if (tool->traits.listed_above.empty()) section.push_back(command_for_tool(*tool));
  }
  return section;
}

}  // namespace

Menu tools_menu() {
  std::vector<Command> general = section_for(ToolGroup::general);
  // clang-format off
  general.push_back(
    {"measure", "Measure Between Points", {}, Needs::nothing,
     {report_measurement, takes::length("X", "From x"), takes::length("Y", "From y"),
      takes::length("X", "To x"), takes::length("Y", "To y")},
     "Says what the measure tool would, after snapping each point.", {.in_menu = false}});
  // clang-format on
  return {"Tools", {general, section_for(ToolGroup::drawing), section_for(ToolGroup::cutting)}};
}

std::vector<Menu> with_listed_tools(std::vector<Menu> menus) {
  for (const ToolType& tool : tool_types()) {
    if (tool.traits.listed_above.empty()) continue;
    for (Menu& menu : menus) {
      for (std::vector<Command>& section : menu.groups) {
        const auto next = std::ranges::find(section, tool.traits.listed_above, &Command::id);
        if (next != section.end()) section.insert(next, command_for_tool(tool));
      }
    }
  }
  return menus;
}

}  // namespace linepick::menu_definitions
