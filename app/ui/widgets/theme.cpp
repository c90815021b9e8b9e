#include "ui/widgets/theme.hpp"

namespace linepick::ui {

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
  set(with_alpha(shade::accent, 110), {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
  set(with_alpha(shade::field, 0), {ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg});
}

}  // namespace linepick::ui
