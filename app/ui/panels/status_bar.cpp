#include <fmt/core.h>

#include <linepick/editor/quantity.hpp>

#include "ui/panels/bars.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

std::string position_of(const Pointer& pointer, const Workspace& space) {
  const Point place = space.camera.to_drawing(pointer.at);
  const int decimals =
      std::clamp(static_cast<int>(std::ceil(std::log10(space.camera.zoom))), 0, 12);
  const Unit unit = space.properties().unit;
  return fmt::format("{:.{}f}, {:.{}f} {}", place.x, decimals, place.y, decimals,
                     unit == Unit::none ? "" : name_of(unit));
}

void draw_activity(Files& files, const Files::Activity& activity) {
  text(activity.label);
  ImGui::SameLine();
  ImGui::ProgressBar(static_cast<float>(activity.fraction), {160, ImGui::GetFontSize()}, "");
  ImGui::SameLine();
  if (ImGui::SmallButton("Cancel")) files.cancel();
}

}  // namespace

void draw_status_bar(Editor& editor, const Box& box) {
  const Workspace& space = editor.space;
  begin_panel("Status", box, shade::bar, {14, 6},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  std::string facts = format_count(detail::count_lines(space.drawing()), "line");
  if (editor.pointer()) facts = position_of(*editor.pointer(), space) + "      " + facts;
  const float facts_start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(facts.c_str()).x - 14;

  ImGui::PushClipRect(vec(box.min), {facts_start - 12, vec(box.max).y}, true);
  if (const auto activity = editor.files.activity()) {
    draw_activity(editor.files, *activity);
  } else if (!space.notice.empty()) {
    text(space.notice.sentence(), space.notice.is_refusal() ? shade::warning : shade::text);
  } else {
    text(editor.hint(), shade::dim);
  }
  ImGui::PopClipRect();

  ImGui::SameLine(facts_start);
  text(facts, shade::dim);
  ImGui::End();
}

}  // namespace linepick::ui
