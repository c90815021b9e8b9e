#include "ui/canvas/canvas.hpp"

#include <fmt/core.h>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/click_targets.hpp>

#include "render/colors.hpp"
#include "ui/canvas/overlays.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

// Returns the words and the colour for a row in the list of what is under the pointer.
std::pair<std::string, Color> describe_choice(const Drawing& drawing, const ObjectHit& hit) {
  const Unit unit = drawing.properties().unit;
  const Style& style = drawing[hit.id].style;
  const std::string on_layer = "  \u00b7  " + drawing.layer_of(hit.id).name;
  if (hit.is_fill) {
    const Fill* const fill = fill_inside(drawing, hit.id);
    if (fill == nullptr) return {"Marker" + on_layer, style.color};
    const Point size = bounds_of_centre_lines(drawing, run_of(drawing, hit.id)).size();
    const Content* const content = content_of(drawing, hit.id);
    std::string kind(content != nullptr ? kind_of(*content) : "fill");
    kind.front() = static_cast<char>(std::toupper(kind.front()));
    return {kind + ", " + format_dimensions(size, unit, 3) + on_layer, fill->color};
  }
  const std::string width =
      style.width == 0 ? "hairline" : format_length(style.width, unit, 3) + " wide";
  return {
      fmt::format("{} long, {}{}", format_length(length(extract_line(drawing, hit.id)), unit, 3),
                  width, on_layer),
      style.color};
}

}  // namespace

void Canvas::draw(const Box& box, std::optional<Fault> listed_fault) {
  box_ = box;
  const Workspace& workspace = editor_.workspace;
  const PaperColors& colors = colors_of(renderer_.paper(workspace));
  // The frame has already been cleared to the canvas's colour. Filling it again with a window
  // background would double the frame time under software OpenGL.
  begin_panel(
      "Canvas", box, /*background=*/{}, /*padding=*/{0, 0},
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoInputs);
  ImGui::Dummy(vec(box.size()));

  const OverlayPainter painter(workspace.camera, box);
  // While a file is being read the canvas shows the lines read so far, which the old drawing's page
  // and overlays would not match.
  const bool is_loading = editor_.file_jobs.loading_preview() != nullptr;
  if (!is_loading) draw_paper(workspace, painter, colors);

  // The drawing's textures go between the paper and the overlays, in ImGui's own draw list.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd* command) {
        static_cast<const Canvas*>(command->UserCallbackData)->show_textures();
      },
      this);
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
  if (is_loading) return ImGui::End();

  if (editor_.tool_type().traits.shows_handles && !editor_.dialogs.arguments) {
    draw_handles(workspace, painter);
    if (!editor_.input.holds_pointer()) draw_anchor(workspace, painter);
  }
  draw_token(editor_, painter);
  if (editor_.tool_type().traits.shows_doors) draw_doors(workspace, painter);
  draw_findings(editor_, listed_fault, painter);
  draw_plotter_pen(editor_.plot, painter);
  draw_gesture_preview(editor_, painter);
  if (workspace.settings.show_projection && editor_.input.pointer() &&
      !editor_.input.holds_pointer()) {
    draw_projection(workspace, workspace.camera.to_drawing(editor_.input.pointer()->at), painter,
                    colors.guide);
  }
  draw_grid_labels(workspace, painter, colors);
  draw_choices_popup();
  ImGui::End();
}

void Canvas::show_textures() const {
  const Camera& camera = editor_.workspace.camera;
  const auto pixels = [&](double points) {
    return static_cast<GLint>(std::lround(points * camera.pixels_per_point));
  };
  glDisable(GL_SCISSOR_TEST);
  glViewport(pixels(box_.min.x), pixels(ImGui::GetIO().DisplaySize.y - box_.max.y),
             pixels(box_.size().x), pixels(box_.size().y));
  renderer_.show(camera);
}

void Canvas::draw_choices_popup() {
  constexpr float max_height = 300;
  Workspace& workspace = editor_.workspace;
  if (!workspace.feedback.choices().empty() && !std::exchange(choices_open_, true)) {
    ImGui::OpenPopup("Choices");
    const Point wanted = box_.min +
                         (editor_.input.pointer() ? editor_.input.pointer()->at : Point{}) +
                         Point{10, 10};
    // The popup has not been laid out yet, so its size is estimated to keep it within the window.
    const auto rows = static_cast<double>(workspace.feedback.choices().size());
    const Point size{330, std::min<double>(row_height * rows + 20, max_height)};
    const Point limit = point(ImGui::GetIO().DisplaySize) - size;
    ImGui::SetNextWindowPos(vec({std::min(wanted.x, limit.x), std::min(wanted.y, limit.y)}));
  }
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, max_height});
  if (!ImGui::BeginPopup("Choices")) {
    workspace.feedback.set_choices({});
    choices_open_ = false;
    return;
  }

  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(workspace.feedback.choices().size())); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const ObjectHit hit = workspace.feedback.choices()[static_cast<std::size_t>(row)];
      const Point corner = point(ImGui::GetCursorScreenPos());
      const auto [words, color] = describe_choice(workspace.drawing(), hit);
      // The empty icon leaves room for the colour dot.
      if (list_row(row, "", words, has_selected(workspace, hit),
                   std::max(ImGui::CalcTextSize(words.c_str()).x + 24, 300.F))) {
        ImGui::GetIO().KeyShift ? workspace.selection.add(taken_by_click(workspace, hit))
                                : workspace.selection.set(taken_by_click(workspace, hit));
        ImGui::CloseCurrentPopup();
      }
      if (ImGui::IsItemHovered()) workspace.feedback.set_hover(taken_by_click(workspace, hit));
      draw_color_dot(corner + Point{8, 8}, color);
    }
  }
  if (workspace.feedback.choices().empty() || compat::pressed(Key::escape))
    ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace linepick::ui
