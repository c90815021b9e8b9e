// The widgets that depend on the editor: those that run its commands, and those that take lengths
// in the drawing's unit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>

#include "ui/widgets/fields.hpp"

namespace linepick::ui {

// Draws an icon button that runs the command with this id.
void command_button(Editor& editor, const char* icon, std::string_view id, float side = 30);
// Draws a menu item that runs the command.
void command_item(Editor& editor, const Command& command);
// Gives the last item a tooltip with the command's label, shortcut and help.
void command_tooltip(const Command& command);

// Returns text such as "297 x 210 mm".
std::string format_dimensions(Point size, Unit unit, int digits = 4);

// Draws a text field, and returns the length when one is entered. If `read` throws an Error for the
// text, that becomes a notice instead.
std::optional<double> length_field(Workspace& workspace, Fields& fields, const char* id,
                                   const std::string& shown, float width = -FLT_MIN,
                                   double (*read)(std::string_view, Unit) = require_length);

struct SizeInput {
  std::optional<double> dragged;  // set in every frame while the slider is held
  std::optional<double> typed;    // set once, when a value is entered
};
// Draws a logarithmic slider whose scale suits the drawing, with a text field beside it. They show
// the range from `least` to `most`. If `zero_name` is given, the slider's left end means zero, and
// the field shows zero by that name.
SizeInput size_control(Workspace& workspace, Fields& fields, const char* id, double least,
                       double most, const char* zero_name = nullptr);

}  // namespace linepick::ui
