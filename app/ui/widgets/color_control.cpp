// The colour control: a button that shows a colour and opens a picker, followed by a few swatches.
#include <array>

#include <linepick/io/text/css_color.hpp>

#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

// Pure red and blue are included because laser cutters choose their operations by those colours.
constexpr std::array<Color, 6> swatches{
    {{0, 0, 0}, {255, 255, 255}, {255, 0, 0}, {255, 160, 0}, {0, 160, 70}, {0, 0, 255}}};

}  // namespace

ColorInput color_control(Color color, bool colors_differ) {
  ColorInput input;
  const float side = ImGui::GetFrameHeight();
  if (ImGui::ColorButton("current", ImColor(packed(color)),
                         ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip |
                             ImGuiColorEditFlags_NoDragDrop,
                         {side + 8, side})) {
    ImGui::OpenPopup("Colour");
  }
  tooltip(colors_differ ? "The colours differ. Click to choose one for all."
                        : "Choose a colour and its opacity");
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      packed(shade::dim), 5);
  // A grey triangle over half of the button shows that the colour is one of several.
  if (colors_differ) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        ImGui::GetItemRectMax(), {ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y},
        {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, packed(shade::dim));
  }

  const float top = ImGui::GetItemRectMin().y;
  // The swatches share the rest of the row, which is narrower when there is a scroll bar.
  const float room =
      ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - ImGui::GetItemRectMax().x;
  const float swatch_side = std::floor((room - 6) / swatches.size()) - 3;
  for (const Color swatch : swatches) {
    ImGui::SameLine(0, swatch == swatches.front() ? 9 : 3);
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top + 4});
    if (ImGui::ColorButton(hex_of(swatch).c_str(), ImColor(packed(swatch)),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {swatch_side, 18})) {
      input.chosen = swatch;
    }
  }

  if (!ImGui::BeginPopup("Colour")) return input;
  ImVec4 value = ImColor(packed(color));
  ImGui::SetNextItemWidth(220);
  if (ImGui::ColorPicker4("##picker", &value.x,
                          ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_DisplayHex |
                              ImGuiColorEditFlags_NoSidePreview |
                              ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions)) {
    input.chosen = Color{to_byte(value.x), to_byte(value.y), to_byte(value.z), to_byte(value.w)};
  }
  input.cancelled = compat::pressed(Key::escape);
  if (input.cancelled) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return input;
}

}  // namespace linepick::ui
