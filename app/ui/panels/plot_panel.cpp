#include "ui/panels/plot_panel.hpp"

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/layer_names.hpp>

#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

constexpr float statistics_row_height = 19;
constexpr float statistics_table_height = 4 * statistics_row_height + 8;
constexpr double now_column_width = 78;

// The lengths are given in millimetres. A drawing with no unit was measured as if it were in px, so
// its lengths are converted back, and its time is unknown.
std::array<std::string, 4> format_statistics(const plot::PlotTotals& statistics, Unit unit) {
  const auto format_millimetres = [unit](double length) {
    return format_distance(convert(length, Unit::mm, unit), unit);
  };
  return {format_millimetres(statistics.length), format_millimetres(statistics.travel),
          format_count(statistics.lifts),
          unit == Unit::none ? "?" : format_duration(statistics.seconds)};
}

void draw_right_aligned(Point end, const std::string& words, Color color) {
  ImGui::GetWindowDrawList()->AddText(vec(end - Point{ImGui::CalcTextSize(words.c_str()).x, 0}),
                                      packed(color), words.c_str());
}

// Draws a table with a row for each statistic. If `before` is not null, another column gives the
// figures from before commands such as Merge and Order were run.
void draw_statistics(const plot::PlotTotals* before, const plot::PlotTotals& now, Unit unit) {
  constexpr std::array names{"Length", "Travel", "Lifts", "Time"};
  const auto texts = format_statistics(now, unit);
  const auto old_texts = format_statistics(before != nullptr ? *before : now, unit);
  const double width = ImGui::GetContentRegionAvail().x;
  Point corner = point(ImGui::GetCursorScreenPos());
  for (std::size_t row = 0; row < names.size(); ++row, corner.y += statistics_row_height) {
    ImGui::GetWindowDrawList()->AddText(vec(corner), packed(shade::dim), names[row]);
    if (before != nullptr)
      draw_right_aligned(corner + Point{width - now_column_width, 0}, old_texts[row], shade::dim);
    draw_right_aligned(corner + Point{width, 0}, texts[row], shade::text);
  }
  ImGui::Dummy({0, statistics_table_height});
}

void draw_pen_name(const Drawing& drawing, const plot::PenWork& pen, std::size_t number) {
  draw_color_dot(point(ImGui::GetCursorScreenPos()) + Point{7, row_height / 2}, pen.color);
  ImGui::Indent(14);
  // The row is disabled, but not dimmed, so that it does not react to the pointer.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 1);
  ImGui::BeginDisabled();
  list_row_with_note(full_layer_name(drawing, pen.layer), "pen " + std::to_string(number), false,
                     row_height);
  ImGui::EndDisabled();
  ImGui::PopStyleVar();
  ImGui::Unindent(14);
}

void labelled_command_button(Editor& editor, std::string_view id, bool primary, float width) {
  const Command& command = command_with_id(id);
  if (wide_button(std::string(command.label).c_str(), primary, width)) run(command, editor);
  command_tooltip(command);
}

}  // namespace

void PlotPanel::draw_machine_choice() {
  Workspace& workspace = editor_.workspace;
  const std::string name = std::filesystem::path(workspace.settings.machine).filename();
  row_label("Machine");
  const Point corner = point(ImGui::GetCursorScreenPos());
  const bool is_open = ImGui::BeginCombo("##machine", nullptr, ImGuiComboFlags_HeightLarge);
  if (is_open) {
    if (ImGui::IsWindowAppearing()) machines_ = editor_.plot.machine_names();
    for (int row = 0; const std::string& other : machines_) {
      if (!list_row(row++, nullptr, other, other == name)) continue;
      workspace.notice.clear();
      try_or_report(workspace.notice, [&] { editor_.plot.choose_machine(other); });
      ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    command_item(editor_, command_with_id("machine-profile"));
    ImGui::EndCombo();
  }
  // The name is drawn separately, because ImGui would cut a combo's preview text short at "##".
  const Point start = corner + point(ImGui::GetStyle().FramePadding);
  const ImVec2 end = ImGui::GetItemRectMax();
  const ImVec4 clip_rectangle{0, 0, end.x - ImGui::GetFrameHeight(), FLT_MAX};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, vec(start), packed(shade::text), name.c_str(),
                                      nullptr, 0, is_open ? nullptr : &clip_rectangle);
}

void PlotPanel::draw_commands() {
  ImGui::BeginDisabled(editor_.background_edit.working());
  const float width = (ImGui::GetContentRegionAvail().x - 8) / 3;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (const std::string_view id : {"merge", "simplify", "order"}) {
    if (id != "merge") ImGui::SameLine(0, 4);
    labelled_command_button(editor_, id, false, width);
  }
  ImGui::PopStyleVar();
  ImGui::EndDisabled();
}

void PlotPanel::draw_player() {
  constexpr float time_width = 62;  // for the elapsed time, at the right of the slider
  PlotView& view = editor_.plot;
  command_button(editor_, view.is_playing() ? icon::pause : icon::play, "play",
                 ImGui::GetFrameHeight());
  ImGui::SameLine(0, 4);
  if (const auto held =
          slider("played", view.played(), ImGui::GetContentRegionAvail().x - time_width))
    view.seek(*held);
  if (!view.report() || editor_.workspace.properties().unit == Unit::none) return;
  const Point end{ImGui::GetItemRectMax().x + time_width,
                  ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
  draw_right_aligned(end, format_duration(view.played() * view.report()->schedule->total.seconds),
                     shade::text);
}

void PlotPanel::draw_pens(const PlotReport& report) {
  const plot::Schedule& schedule = *report.schedule;
  const Unit unit = schedule.plot.drawing.properties().unit;
  if (!report.error_message.empty()) paragraph(as_sentence(report.error_message), shade::warning);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  const Point end = point(ImGui::GetCursorScreenPos()) + Point{ImGui::GetContentRegionAvail().x, 0};
  if (report.total_before) {
    draw_right_aligned(end - Point{now_column_width, 0}, "before", shade::dim);
    draw_right_aligned(end, "now", shade::dim);
  }
  bold(format_count(schedule.pens.size(), "pen"));
  ImGui::Dummy({0, 4});
  if (schedule.pens.size() > 1)
    draw_statistics(report.total_before ? &*report.total_before : nullptr, schedule.total, unit);

  for_each_visible_row(
      schedule.pens.size(), row_height + statistics_table_height, [&](std::size_t pen) {
        draw_pen_name(schedule.plot.drawing, schedule.plot.pens[pen], schedule.pen_numbers[pen]);
        draw_statistics(report.total_before ? &report.pens_before[pen] : nullptr,
                        schedule.pens[pen], unit);
      });
  ImGui::PopStyleVar(2);
}

void PlotPanel::draw_export() {
  ImGui::Checkbox("One file a layer", &editor_.workspace.settings.one_file_a_layer);
  const auto& report = editor_.plot.report();
  const bool is_ready = report && report->error_message.empty();
  labelled_command_button(editor_, "export-for-machine", is_ready, -FLT_MIN);
}

void PlotPanel::draw() {
  PlotView& view = editor_.plot;
  if (closable_heading("Plot")) view.shown = false;
  draw_machine_choice();
  draw_commands();
  draw_player();
  ImGui::Separator();

  // The negative height leaves room below for the two rows of `draw_export`.
  ImGui::BeginChild("pens", {0, -2 * ImGui::GetFrameHeightWithSpacing()});
  if (view.report()) {
    draw_pens(*view.report());
  } else if (!view.failure().empty()) {
    paragraph(as_sentence(view.failure()), shade::warning);
  }
  ImGui::EndChild();
  draw_export();
}

}  // namespace linepick::ui
