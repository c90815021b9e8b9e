// The basic widgets that panels and dialogs are made of. None of them acts on the editor.
//
// As in ImGui, a call draws the widget for this frame, and a button or row returns whether it was
// clicked. Text that is passed as a string_view is shown literally, so it may come from the user:
// ImGui does not take it as a format string, or cut it short at "##". Sizes are in points. Where a
// width defaults to 0, that lets the widget choose its own. As in ImGui, a width of -FLT_MIN fills
// the rest of the row.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <linepick/geometry/box.hpp>
#include <linepick/model/unit.hpp>

#include "ui/widgets/theme.hpp"

namespace linepick::ui {

// Begins an ImGui window that is fixed in place. End it with ImGui::End().
void begin_panel(const char* name, const Box& box, Color background, ImVec2 padding,
                 ImGuiWindowFlags flags = 0);
inline Box last_item_box() {
  return {point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())};
}

// Text.

// Inserts line breaks at spaces, or within a word that is too long. ImGui's own wrapping would
// break 0.075 at its decimal point. Very long text is cut short, as ImGui cannot draw it all.
std::string wrap_text(std::string_view words, float width);
// Adds a capital and a full stop to an Error's message.
std::string as_sentence(std::string_view cause);

void text(std::string_view words, Color color = shade::text);
// Draws text that wraps at the edge of the window.
void paragraph(std::string_view words, Color color = shade::text);
void bold(std::string_view words);
// Draws bold text under a horizontal rule.
void heading(std::string_view words);
// Draws bold text with a close button at the right, and returns whether that was clicked.
bool closable_heading(std::string_view words);
// Starts a row with a label. The next widget fills the rest of the row.
void row_label(std::string_view words);
// Does the same with a checkbox as the label, and returns whether that was clicked.
bool row_checkbox(const char* label, bool is_checked);
// Gives the last item a tooltip, even if it is disabled.
void tooltip(std::string_view words);

// A text box is text on a rounded background. It is put straight into a draw list, and takes no
// part in the layout. Its size includes its padding.
Point text_box_size(const std::string& rows);
void draw_text_box(ImDrawList& list, Point corner, const std::string& rows, Color background,
                   Color color);

// Buttons.

// The button is square, unless it is given a width. An active one is highlighted.
bool icon_button(const char* icon, bool active = false, float side = 30, float width = 0);
// Returns the default width of a wide button.
float button_width(const char* label);
// Draws a button with a label. A primary one has the accent colour.
bool wide_button(const char* label, bool primary = false, float width = 0);
// Draws a segmented control, which is a row of buttons with at most one chosen. Returns the index
// of the one that was clicked.
std::optional<std::size_t> segmented(const char* id, std::span<const char* const> labels,
                                     std::optional<std::size_t> chosen, float width = 0);
// Draws the buttons that end a dialog, from right to left, and returns the index of the one that
// was chosen. Enter chooses the first, and Esc the last.
std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels);

// Lists.

inline constexpr float row_height = 24;
// As the height for `for_each_visible_row`, this makes ImGui measure the first row.
inline constexpr float measured_row_height = -1;

// Calls `draw_row` with the index of each row that is in view. The rows must be of equal height.
template <class DrawRow>
void for_each_visible_row(std::size_t count, float height, DrawRow draw_row) {
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(count), height); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      draw_row(static_cast<std::size_t>(row));
  }
}
// Scrolls a window of rows of this height just far enough to show one of them.
void scroll_to_row(int row, float height);

// The text is indented to leave room for the icon, unless that is null.
bool list_row(int id, const char* icon, std::string_view words, bool selected, float width = 0);
// The note is aligned to the right, and the text is shortened to fit beside it.
bool list_row_with_note(std::string_view words, std::string_view note, bool selected, float height,
                        float width = 0);
// The note is under the text. Both wrap, and the row is as tall as they need.
bool multiline_list_row(std::string_view words, std::string_view note, bool selected);
// The dot has a pale outline, so that a dark colour shows against the panel.
void draw_color_dot(Point centre, Color color);

// Inputs.

// Draws a drop-down list of the units, and returns the one that was chosen if it is different.
std::optional<Unit> unit_combo(const char* id, Unit unit);
// Draws a slider from 0 to 1 that shows a range. While it is held, it shows and returns only the
// value under the pointer.
std::optional<double> range_slider(const char* id, double from, double to, float width);
inline std::optional<double> slider(const char* id, double value, float width) {
  return range_slider(id, value, value, width);
}
// Draws a text field that changes `value` at every keystroke. See also `Fields`.
void text_input(const char* id, std::string& value, const char* hint = "");

struct ColorInput {
  std::optional<Color> chosen;  // set in each frame in which the user changes the colour
  bool cancelled = false;       // the picker was closed with Esc
};
// Fills the rest of a row with a colour picker and swatches. `colors_differ` marks the colour as
// one of several.
ColorInput color_control(Color color, bool colors_differ);

}  // namespace linepick::ui
