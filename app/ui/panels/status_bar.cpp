// The status bar. On the left it shows a running job, or else the latest notice, or else the tool's
// hint. On the right it shows the pointer's position, the grid's spacing and the number of lines.
#include <fmt/core.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/panels/bars.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/window_layout.hpp"

namespace linepick::ui {
namespace {

// The number of decimals grows with the zoom, so that a move of one point changes the last digit.
std::string format_position(const Pointer& pointer, const Workspace& workspace) {
  const Point place = workspace.camera.to_drawing(pointer.at);
  const int decimals =
      std::clamp(static_cast<int>(std::ceil(std::log10(workspace.camera.zoom))), 0, 12);
  const Unit unit = workspace.properties().unit;
  return fmt::format("{:.{}f}, {:.{}f} {}", place.x, decimals, place.y, decimals,
                     unit == Unit::none ? "" : name_of(unit));
}

// Draws a job's progress, and returns whether Cancel was clicked.
bool draw_activity(const Activity& activity) {
  text(activity.label);
  ImGui::SameLine();
  // With padding, the progress bar would push the text after it downwards.
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::ProgressBar(static_cast<float>(activity.fraction), {160, ImGui::GetFontSize()}, "");
  ImGui::PopStyleVar();
  ImGui::SameLine();
  return ImGui::SmallButton("Cancel");
}

// Draws a notice that is too long for the bar in a box above it.
void draw_notice_above(const Box& bar, double canvas_width, const std::string& words, Color color) {
  const std::string rows = wrap_text(words, static_cast<float>(std::max(canvas_width - 28, 200.0)));
  draw_text_box(*ImGui::GetForegroundDrawList(), bar.min + Point{7, -7 - text_box_size(rows).y},
                rows, shade::bar, color);
}

}  // namespace

void draw_status_bar(Editor& editor, const Box& box) {
  const Workspace& workspace = editor.workspace;
  begin_panel("Status", box, shade::bar, {14, 6},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  std::string readout = format_count(count_lines(workspace.drawing()), "line");
  const bool is_wide = box.size().x >= WindowLayout::wide_bar_width;
  const bool has_user_set_grid = workspace.drawing().setup().grid.has_value();
  if (workspace.settings.show_grid && (is_wide || has_user_set_grid))
    readout = "grid " + format_number(workspace.shown_grid().spacing, 7) + "      " + readout;
  if (editor.input.pointer())
    readout = format_position(*editor.input.pointer(), workspace) + "      " + readout;
  const float readout_start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(readout.c_str()).x - 14;

  ImGui::PushClipRect(vec(box.min), {readout_start - 12, vec(box.max).y}, true);
  if (const auto activity = editor.file_jobs.activity()) {
    if (draw_activity(*activity)) editor.file_jobs.cancel();
  } else if (const auto edit = editor.background_edit.activity()) {
    if (draw_activity(*edit)) editor.background_edit.cancel();
  } else if (!workspace.notice.empty()) {
    const std::string words = workspace.notice.sentence();
    const Color color = workspace.notice.is_error() ? shade::warning : shade::text;
    const bool fits = ImGui::CalcTextSize(words.c_str()).x < readout_start - 28;
    text(fits ? words : "", color);
    if (!fits && !editor.dialogs.any())
      draw_notice_above(box, workspace.camera.viewport.x, words, color);
  } else {
    text(editor.dialogs.any() ? "" : editor.tool().hint(), shade::dim);
  }
  ImGui::PopClipRect();

  ImGui::SameLine(readout_start);
  text(readout, shade::dim);
  ImGui::End();
}

}  // namespace linepick::ui
