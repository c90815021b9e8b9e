// Widgets that know the editor: its commands, and its unit.
#pragma once

#include <linepick/editor/commands/running.hpp>

#include "ui/widgets/fields.hpp"

namespace linepick::ui {

// Runs the command with that id. Its tooltip gives the label, the shortcut and the help.
void command_button(Editor& editor, const char* icon, std::string_view id, float side = 30);

// The same, as a menu's item.
void command_item(Editor& editor, const Command& command);
void command_tooltip(const Command& command);

// A typed length. What cannot be read is refused with a notice.
std::optional<double> length_field(Workspace& space, Fields& fields, const char* id,
                                   const std::string& shown, float width = -FLT_MIN,
                                   double (*read)(std::string_view, Unit) = typed_length);

// A logarithmic slider for a size that suits the drawing, with a field beside it. It shows
// `least`..`most`. Its left end is 0 if `zero_name` names that.
struct SizeInput {
  std::optional<double> dragged;
  std::optional<double> typed;
};
SizeInput size_control(Workspace& space, Fields& fields, const char* id, double least, double most,
                       const char* zero_name = nullptr);

}  // namespace linepick::ui
