// The table of tools. The menus, the palette, the shortcuts, the toolbar, the list of controls and
// the manual are all made from its rows. To add a tool, write a subclass of `Tool`, and give it a
// row in tool_table.cpp.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <linepick/editor/commands/shortcut.hpp>
#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class Editor;

// The group decides a tool's button in the toolbar, and its section of the Tools menu.
enum class ToolGroup {
  general,  // each has a button of its own
  drawing,  // these share one button, with a drop-down list
  cutting,  // these share another such button
  map,      // these share one button, which appears only if one of them suits the drawing
};

// A glyph of the icon font, Font Awesome 4, or polylines where the font has nothing suitable.
struct ToolIcon {
  using Polyline = std::vector<Point>;  // in screen points from the icon's centre, with y down

  const char* glyph = "";
  std::vector<Polyline> polylines{};
};

// The columns that most rows leave at their defaults.
struct ToolTraits {
  // If set, the tool's menu item goes just above this command, and not in its group's section of
  // the Tools menu. The map group has no such section, so its tools must set this.
  std::string_view listed_above{};
  // For the map group: whether the toolbar should offer the tool. The first that suits is shown.
  bool (*suits)(const Drawing&) = nullptr;
  // For a drop-down list: the button shows this tool until another in the list has been used.
  bool is_group_default = false;
  // The tool's name in the list of controls, if that is not its label without the word "Tool".
  std::string_view short_name{};

  // What the canvas draws while the tool is active. The token is the circle that the user walks
  // among the lines, and doors are lines that can be opened to let it through.
  bool shows_handles = false;
  bool shows_doors = false;
  bool highlights_token = false;
  bool shows_text_format = false;  // the sidebar does, even if no text is selected
};

struct ToolType {
  std::string_view id;  // of the command that activates the tool
  std::string_view label;
  Shortcut shortcut;
  ToolGroup group;
  std::unique_ptr<Tool> (*make)(Editor&);
  std::string_view help;
  ToolIcon icon;
  ToolTraits traits{};
};

// The rows are in the toolbar's order. The editor starts with the first.
std::span<const ToolType> tool_types();
// Throws std::logic_error if there is no such tool.
const ToolType& tool_with_id(std::string_view id);
std::vector<const ToolType*> tools_in(ToolGroup group);

// Returns the first tool of the map group that suits the drawing, or null.
const ToolType* find_map_tool(const Drawing& drawing);
// Returns, for example, "V select, D measure, T token".
std::string list_shortcuts(ToolGroup group);

}  // namespace linepick
