// Declares the menus, and the helpers with which their rows are written. A row is a Command:
//
//   {id, label, shortcuts, needs, {function, parameters...}, help, traits}
//
// The braces round a function with no parameters are left out, and so are the traits if all of them
// have their default values. A menu is its name and a list of groups of rows, so `}, {` between
// rows is a separator. A *step* is a command that `linepick edit` runs, with no window.
#pragma once

#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick::menu_definitions {

using namespace keys;

Menu file_menu();
Menu edit_menu();
Menu select_menu();
Menu arrange_menu();
Menu align_menu();
Menu shape_menu();
Menu path_menu();
Menu stroke_menu();
Menu text_menu();
Menu layer_menu();
Menu plot_menu();
Menu map_menu();
Menu tools_menu();
Menu snap_menu();
Menu view_menu();
Menu help_menu();

// Adds the item of each tool whose row asks to be listed above one of these menus' commands.
std::vector<Menu> with_listed_tools(std::vector<Menu> menus);

// For a command that `linepick edit` cannot run as a step of a script.
inline CommandTraits window_only() {
  return {.is_step = false};
}
// For a command that is a step and is in the palette, but has no menu item.
inline CommandTraits unlisted() {
  return {.in_menu = false};
}
// For a command that repeats while its key is held.
inline CommandTraits repeating() {
  return {.repeats = true};
}

// Users give angles counter-clockwise as seen on the screen. Where the drawing's y axis points
// down, such an angle is negative in the drawing's coordinates.
inline double to_drawing_angle(const Workspace& workspace, double degrees) {
  return workspace.properties().y_up ? degrees : -degrees;
}

// Makes the row of a command that turns a setting on or off.
inline Command toggle(std::string_view id, std::string_view label, Shortcuts shortcuts,
                      bool Settings::* setting, std::string_view help,
                      CommandTraits traits = window_only()) {
  traits.keeps_gesture = true;
  traits.checked = [=](const Editor& editor) { return editor.workspace.settings.*setting; };
  const auto flip = [=](const Call& call) { call.workspace.settings.*setting ^= true; };
  return {id, label, shortcuts, Needs::nothing, flip, help, std::move(traits)};
}

// Makes the action of a command that only opens a dialog.
inline CommandAction showing_dialog(Form form) {
  return [=](const Call& call) { call.editor.dialogs.form = form; };
}

}  // namespace linepick::menu_definitions
