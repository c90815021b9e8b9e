#include "ui/widgets/theme.hpp"

#include <array>

#include "resources.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float text_size = 16;
constexpr float icon_size = 14;

// Latin, Greek, Cyrillic, Vietnamese, punctuation, currency and arrows.
constexpr std::array<ImWchar, 15> letters{0x20,   0x24F,  0x370,  0x52F,  0x1E00,
                                          0x1EFF, 0x2010, 0x2030, 0x20A0, 0x20BF,
                                          0x2190, 0x2193, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 3> icons{0xF000, 0xF2E0, 0};

void add_font(std::string_view file, float size, const ImWchar* glyphs, bool merged) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merged;
  config.OversampleH = merged ? 1 : 2;
  config.RasterizerMultiply = 1.15F;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                             static_cast<int>(file.size()), size, &config, glyphs);
}

}  // namespace

void load_fonts(float pixels_per_point) {
  const auto size = [&](float points) {
    return compat::font_size_to_load(points, pixels_per_point);
  };
  ImGui::GetIO().Fonts->Clear();
  add_font(resources::text_font(), size(text_size), letters.data(), false);
  add_font(resources::icon_font(), size(icon_size), icons.data(), true);
  add_font(resources::bold_font(), size(text_size), letters.data(), false);
  compat::fonts_loaded(pixels_per_point);
}

ImFont* bold_font() {
  return ImGui::GetIO().Fonts->Fonts[1];
}

void apply_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {8, 4};
  style.CellPadding = {6, 3};
  style.WindowMinSize = {1, 1};
  style.ScrollbarSize = 10;
  style.WindowBorderSize = style.ChildBorderSize = style.PopupBorderSize = 1;
  style.FrameRounding = style.ChildRounding = style.GrabRounding = 5;
  style.PopupRounding = style.WindowRounding = 7;
  style.DisabledAlpha = 0.4F;
  style.AntiAliasedLinesUseTex = false;

  const auto set = [&](Color color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(color));
  };
  set(shade::text, {ImGuiCol_Text, ImGuiCol_CheckMark});
  set(shade::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(shade::bar, {ImGuiCol_MenuBarBg});
  set(shade::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  set(shade::field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(shade::control,
      {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight});
  set(shade::lit, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border,
                   ImGuiCol_ScrollbarGrabHovered});
  set(shade::accent, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_PlotHistogram});
  set(faded(shade::accent, 110), {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
  set(faded(shade::field, 0), {ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg});
}

}  // namespace linepick::ui
