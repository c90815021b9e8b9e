// What differs between the versions of Dear ImGui that we build with: 1.86, 1.90 and 1.92.
#pragma once

#include <imgui.h>

#include <linepick/editor/input.hpp>

namespace linepick::compat {

void prepare_input();
void feed_position(ImVec2 position);
void feed_button(Button button, bool down);
void feed_wheel(float steps);
void feed_modifiers(Modifiers modifiers);
// Returns false for a key that ImGui has no use for.
bool feed_key(Key key, bool down);

bool pressed(Key key);
bool pressed_or_repeated(Key key);
bool any_popup_open();
// Makes the widget in use let go: a text field stops taking keys, a slider the pointer.
void clear_active_widget();

// ImGui sizes everything in points here; these keep text and edges sharp in pixels.
float font_size_to_load(float points, float pixels_per_point);
void fonts_loaded(float pixels_per_point);
void push_font(ImFont* font);
void scale_antialiasing(ImDrawList& list);

void use_system_clipboard();

}  // namespace linepick::compat
