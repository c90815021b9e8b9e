// Hides the differences between the versions of Dear ImGui that linepick builds with (1.86, 1.90
// and 1.92), and wraps the few calls that need ImGui's internal API.
#pragma once

#include <imgui.h>

#include <linepick/editor/input/events.hpp>

namespace linepick::compat {

// Call this once for each context, before feeding it input.
void prepare_input();
// These give ImGui its input for the next frame.
void feed_position(ImVec2 position);
void feed_button(Button button, bool down);
void feed_wheel(float steps);
void feed_modifiers(Modifiers modifiers);
// Returns false for a key that ImGui does not use.
bool feed_key(Key key, bool down);

// These return whether the key went down in this frame. It must be one that `feed_key` accepts.
bool pressed(Key key);
bool pressed_or_repeated(Key key);
bool any_popup_open();
// Takes the keyboard from a text field that is being edited, or the pointer from a held slider.
void clear_active_widget();

// ImGui is given sizes in points. The next three keep text and edges sharp on a display that has
// more than one pixel to a point.
float font_size_to_load(float points, float pixels_per_point);
// Call this after changing the fonts in the atlas.
void fonts_loaded(float pixels_per_point);
// Makes the list's antialiased edges one pixel wide instead of one point.
void scale_antialiasing(ImDrawList& list);

void push_font(ImFont* font);
// Connects text fields to the desktop's clipboard. This needs a Window.
void use_system_clipboard();

}  // namespace linepick::compat
