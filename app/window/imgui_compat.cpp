#include "window/imgui_compat.hpp"

#include <algorithm>
#include <array>

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "ui/text/text_support.hpp"
#include "window/window.hpp"

namespace linepick::compat {
namespace {

struct KeyMapping {
  Key key;
  ImGuiKey imgui;
};

// clang-format off
constexpr auto key_mappings = std::to_array<KeyMapping>({
    {Key::tab, ImGuiKey_Tab}, {Key::left, ImGuiKey_LeftArrow}, {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow}, {Key::down, ImGuiKey_DownArrow}, {Key::page_up, ImGuiKey_PageUp},
    {Key::page_down, ImGuiKey_PageDown}, {Key::home, ImGuiKey_Home}, {Key::end, ImGuiKey_End},
    {Key::del, ImGuiKey_Delete}, {Key::backspace, ImGuiKey_Backspace}, {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape}, {key_for('a'), ImGuiKey_A}, {key_for('c'), ImGuiKey_C},
    {key_for('v'), ImGuiKey_V}, {key_for('x'), ImGuiKey_X}, {key_for('y'), ImGuiKey_Y},
    {key_for('z'), ImGuiKey_Z}});
// clang-format on

const KeyMapping* find_key_mapping(Key key) {
  const auto* const found = std::ranges::find(key_mappings, key, &KeyMapping::key);
  return found == key_mappings.end() ? nullptr : found;
}

const char* pasted_text() {
  ui::Placeholders& placeholders = ui::TextSupport::current().placeholders;
  return placeholders.store(placeholders.encode(Window::clipboard()));
}

void copy_text(const char* text) {
  Window::set_clipboard(ui::TextSupport::current().placeholders.decode(text).c_str());
}

}  // namespace

#if IMGUI_VERSION_NUM < 18700

void prepare_input() {
  for (const KeyMapping& mapping : key_mappings)
    ImGui::GetIO().KeyMap[mapping.imgui] = mapping.imgui;
}

void feed_position(ImVec2 position) {
  ImGui::GetIO().MousePos = position;
}
void feed_button(Button button, bool down) {
  ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
}
void feed_wheel(float steps) {
  ImGui::GetIO().MouseWheel += steps;
}

void feed_modifiers(Modifiers modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyShift = modifiers.shift;
  io.KeyCtrl = modifiers.control;
  io.KeyAlt = modifiers.alt;
}

bool feed_key(Key key, bool down) {
  const KeyMapping* mapping = find_key_mapping(key);
  if (mapping != nullptr) ImGui::GetIO().KeysDown[mapping->imgui] = down;
  return mapping != nullptr;
}

#else

// ImGui need not spread events over several frames, because the InputBridge already does.
void prepare_input() {
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

void feed_position(ImVec2 position) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}
void feed_button(Button button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
}
void feed_wheel(float steps) {
  ImGui::GetIO().AddMouseWheelEvent(0, steps);
}

void feed_modifiers(Modifiers modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
  io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
  io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

bool feed_key(Key key, bool down) {
  const KeyMapping* mapping = find_key_mapping(key);
  if (mapping != nullptr) ImGui::GetIO().AddKeyEvent(mapping->imgui, down);
  return mapping != nullptr;
}

#endif

bool pressed(Key key) {
  return ImGui::IsKeyPressed(find_key_mapping(key)->imgui, /*repeat=*/false);
}
bool pressed_or_repeated(Key key) {
  return ImGui::IsKeyPressed(find_key_mapping(key)->imgui, /*repeat=*/true);
}
bool any_popup_open() {
  return !ImGui::GetCurrentContext()->OpenPopupStack.empty();
}
void clear_active_widget() {
  ImGui::ClearActiveID();
}
void scale_antialiasing(ImDrawList& list) {
  list._FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
}

#if IMGUI_VERSION_NUM < 19200

float font_size_to_load(float points, float pixels_per_point) {
  return points * pixels_per_point;
}

void fonts_loaded(float pixels_per_point) {
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_point;
  // Only the font texture is recreated. If all of the back end's objects are, 1.86 stops drawing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void push_font(ImFont* font) {
  ImGui::PushFont(font);
}

void use_system_clipboard() {
  ImGui::GetIO().GetClipboardTextFn = [](void*) { return pasted_text(); };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { copy_text(text); };
}

#else

// From 1.92, ImGui rasterises glyphs on demand, at the framebuffer's scale.
float font_size_to_load(float points, float /*pixels_per_point*/) {
  return points;
}
void fonts_loaded(float /*pixels_per_point*/) {}
void push_font(ImFont* font) {
  ImGui::PushFont(font, font->LegacySize);
}

void use_system_clipboard() {
  ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return pasted_text(); };
  io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { copy_text(text); };
}

#endif

}  // namespace linepick::compat
