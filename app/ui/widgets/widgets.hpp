// The controls that the panels are made of. Text given to any of them is shown as it is: never as a
// format string, and never cut at "##".
#pragma once

#include <optional>
#include <span>
#include <string>

#include <linepick/model/unit.hpp>

#include "ui/widgets/theme.hpp"

namespace linepick::ui {

// Of the lists in the panels.
inline constexpr float row_height = 24;

// A window that is fixed in place. Call ImGui::End() after it.
void begin_panel(const char* name, const Box& box, Color background, ImVec2 padding,
                 ImGuiWindowFlags flags = 0);

// With line breaks at spaces, or else within a word. ImGui's own would break 0.075 at its point.
// It stops after about a page, which is short of the most that ImGui can draw at once.
std::string wrap_text(std::string_view words, float width);

void text(std::string_view words, Color color = shade::text);
void paragraph(std::string_view words, Color color = shade::text);
void bold(std::string_view words);
// An Error's message, with a capital and a full stop.
std::string as_sentence(std::string_view cause);
// With a rule above it.
void heading(std::string_view words);
// Starts a row, whose control comes next and fills the rest of it.
void row_label(std::string_view words);
void tooltip(std::string_view words);

// It is square, unless it is given a width.
bool icon_button(const char* icon, bool active = false, float side = 30, float width = 0);
// At the right of the row that is being drawn.
bool close_button();
// What a wide button takes when it is given no width.
float button_width(const char* label);
bool wide_button(const char* label, bool primary = false, float width = 0);
// A list's row. An icon may be null.
bool list_row(int id, const char* icon, std::string_view words, bool selected, float width = 0);
// A row of a given height, with a note at its right.
bool list_row_with_note(std::string_view words, std::string_view note, bool selected, float height,
                        float width = 0);
// On a ground of its own, over all else in the list. The size includes its padding.
Point text_box_size(const std::string& rows);
void draw_text_box(ImDrawList& list, Point corner, const std::string& rows, Color background,
                   Color color);
// With a rim, so that a dark one shows on the panel.
void draw_color_dot(Point centre, Color color);
// A row as tall as its words need, with a note under them.
bool multiline_list_row(std::string_view words, std::string_view note, bool selected);
// No farther than it takes, in a window of such rows.
void scroll_to_row(int row, float height);
// Buttons side by side, of which one is chosen. Returns the one that was clicked.
std::optional<std::size_t> segmented(const char* id, std::span<const char* const> labels,
                                     std::optional<std::size_t> chosen, float width = 0);
std::optional<Unit> unit_combo(const char* id, Unit unit);

// While it is held, gives where the pointer is along it, in 0..1. It shows from..to as its value.
std::optional<double> slider(const char* id, double from, double to, float width);

void text_input(const char* id, std::string& value, const char* hint = "");

// The row of buttons that a dialog ends with.

// At the right, the first one rightmost. Enter chooses the first and Esc the last.
std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels);

// A row with a colour, which opens a picker, and a few swatches.

struct ColorInput {
  std::optional<Color> chosen;  // in every frame that the picker is dragged
  bool cancelled = false;       // by Esc
};
ColorInput color_control(Color color, bool colors_differ);

}  // namespace linepick::ui
