#include "ui/panels/layers_panel.hpp"

#include <fmt/core.h>

#include <linepick/edit/layering.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/model/layers.hpp>

#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float min_layer_row_height = 42;

// Draws the button for one of a layer's flags, and returns whether it was clicked.
bool flag_button(const char* icon, bool is_highlighted, const char* help) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(is_highlighted ? shade::warning : shade::dim));
  const bool clicked = icon_button(icon, false, row_height);
  ImGui::PopStyleColor();
  tooltip(help);
  ImGui::SameLine(0, 0);
  return clicked;
}

std::string describe_width(const LayerSummary& summary, Unit unit) {
  if (summary.min_width != summary.max_width) return "mixed";
  return summary.max_width == 0 ? "hairline" : format_length(summary.max_width, unit, 3);
}

// Returns the note under a layer's name. `summary` is null until it has been worked out.
std::string describe_layer(const LayerSummary* summary, Unit unit, bool is_a_wall) {
  if (summary == nullptr) return " ";
  // This does not say "empty", because the layer may hold the file's text or fills.
  if (summary->colors.empty()) return is_a_wall ? "no lines" : "no lines \u00b7 no wall";
  if (!is_a_wall) return describe_width(*summary, unit) + " \u00b7 no wall";
  // The lines of a plot often add up to many metres.
  const bool in_metres = unit == Unit::mm && summary->length >= 1000;
  return fmt::format("{} \u00b7 {}", describe_width(*summary, unit),
                     in_metres ? format_length(summary->length / 1000, Unit::m, 3)
                               : format_length(summary->length, unit, 3));
}

// Draws a button that has a stripe for each of the layer's first few colours.
bool pen_button(const LayerSummary* summary) {
  const bool clicked = icon_button("##pen", false, row_height);
  const Box box = last_item_box().grown(-4);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::size_t count = summary != nullptr ? summary->colors.size() : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double left =
        box.min.x + box.size().x * static_cast<double>(i) / static_cast<double>(count);
    list.AddRectFilled(vec({left, box.min.y}), vec(box.max),
                       packed(with_alpha(summary->colors[i], 255)));
  }
  list.AddRect(vec(box.min), vec(box.max), packed(shade::dim));
  tooltip("Set this layer's colour and thickness, make it no wall, or select its lines");
  ImGui::SameLine(0, 0);
  return clicked;
}

}  // namespace

void LayersPanel::draw_row(LayerId id) {
  Layer layer = workspace_.properties().layers[id];
  ImGui::PushID(id);
  if (flag_button(layer.visible ? icon::shown : icon::hidden, !layer.visible,
                  layer.visible ? "Hide" : "Show"))
    layer.visible = !layer.visible;
  if (flag_button(layer.locked ? icon::locked : icon::unlocked, layer.locked,
                  layer.locked
                      ? "Unlock"
                      : "Lock: its lines cannot be picked, but are still walls and snap targets"))
    layer.locked = !layer.locked;
  if (layer != workspace_.properties().layers[id])
    workspace_.submit(change_layer(workspace_.drawing(), id, layer));

  const bool is_output = linepick::is_output(workspace_.drawing(), id);
  if (flag_button(is_output ? icon::plot : icon::not_plotted, !is_output,
                  is_output ? "This layer is sent to the machine. Click to leave it out."
                            : "This layer is not sent to the machine. Click to send it."))
    workspace_.submit(set_output(workspace_.drawing(), id, !is_output));

  const LayerSummary* const summary = editor_.layers.of(id);
  const bool is_a_wall = workspace_.drawing().layer(id).is_a_wall;
  const bool wants_pen = pen_button(summary);
  const bool clicked =
      multiline_list_row(full_layer_name(workspace_.drawing(), id),
                         describe_layer(summary, workspace_.properties().unit, is_a_wall),
                         id == workspace_.pen.layer_id());
  const bool renames = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  const bool opens = wants_pen || ImGui::IsItemClicked(ImGuiMouseButton_Right);
  // The workspace's pen holds the layer and the style that new lines get.
  if (clicked || renames || opens) workspace_.pen.choose_layer_and_style(id);
  if (renames) run(command_with_id("rename-layer"), editor_);
  opens_pen_popup_ = opens_pen_popup_ || opens;
  tooltip(format_count(count_lines(workspace_.drawing(), id), "line") +
          ". Double-click to rename.");
  ImGui::PopID();
}

// Rows differ in height, so ImGui's list clipper cannot be used. With very many layers, only the
// rows in view are drawn, and the others are assumed to have the minimum height.
void LayersPanel::draw_rows() {
  const auto count = static_cast<int>(workspace_.properties().layers.size());
  const bool are_many = count > 200;
  // The rows list the layers in reverse, so that the one painted last is at the top.
  const int current_row = count - 1 - workspace_.pen.layer_id();
  const bool has_current_changed =
      std::exchange(last_current_layer_, workspace_.pen.layer_id()) != workspace_.pen.layer_id();
  if (has_current_changed && are_many) scroll_to_row(current_row, min_layer_row_height);

  int row = are_many ? static_cast<int>(ImGui::GetScrollY() / min_layer_row_height) : 0;
  ImGui::SetCursorPosY(static_cast<float>(row) * min_layer_row_height);
  const float bottom = ImGui::GetScrollY() + ImGui::GetWindowHeight();
  for (; row < count && (!are_many || ImGui::GetCursorPosY() < bottom); ++row) {
    const float top = ImGui::GetCursorPosY();
    draw_row(static_cast<LayerId>(count - 1 - row));
    const bool is_in_view = top >= ImGui::GetScrollY() && ImGui::GetCursorPosY() <= bottom;
    if (row == current_row && has_current_changed && !is_in_view) ImGui::SetScrollHereY();
  }
  ImGui::Dummy({0, static_cast<float>(std::max(count - row, 0)) * min_layer_row_height});
}

void LayersPanel::draw_pen_popup() {
  if (std::exchange(opens_pen_popup_, false)) ImGui::OpenPopup("Pen");
  // The popup opens beside the sidebar, so that it does not hide the rows.
  if (ImGui::IsPopupOpen("Pen")) {
    const Point corner = point(ImGui::GetWindowPos()) + Point{-6, ImGui::GetWindowHeight() - 6};
    ImGui::SetNextWindowPos(vec(corner), ImGuiCond_Always, /*pivot=*/{1, 1});
  }
  ImGui::SetNextWindowSizeConstraints({272, 0}, {272, FLT_MAX});
  if (!ImGui::BeginPopup("Pen")) return;
  const bool is_typing = ImGui::IsAnyItemActive();
  paragraph(workspace_.pen.layer().name);
  const LayerSummary* const known = editor_.layers.of(workspace_.pen.layer_id());
  const Style& pen = workspace_.pen.style();
  // A layer that has no lines, or no summary yet, shows the style that new lines get.
  const LayerSummary summary =
      known != nullptr && !known->colors.empty()
          ? *known
          : LayerSummary{.colors = {pen.color}, .min_width = pen.width, .max_width = pen.width};

  row_label("Colour");
  const auto [chosen, cancelled] = color_control(picked_color_.value_or(summary.colors.front()),
                                                 !picked_color_ && summary.colors.size() > 1);
  if (chosen || cancelled) picked_color_ = cancelled ? std::nullopt : chosen;
  if (picked_color_ && !ImGui::IsAnyItemActive())
    run_with(command_with_id("layer-color"), editor_,
             {*std::exchange(picked_color_, std::nullopt)});
  const Unit unit = workspace_.properties().unit;
  row_label("Thickness");
  if (const auto typed =
          length_field(workspace_, fields_, "##thickness", describe_width(summary, unit), -FLT_MIN,
                       require_non_negative_length))
    run_with(command_with_id("layer-thickness"), editor_, {*typed});

  ImGui::Separator();
  for (const char* id : {"wall-or-no-wall", "select-current-layer", "solo-layer", "show-all-layers",
                         "split-by-color"})
    command_item(editor_, command_with_id(id));
  if (compat::pressed(Key::escape) && !cancelled && !is_typing) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void LayersPanel::draw() {
  editor_.layers.update();
  ImGui::Separator();
  ImGui::AlignTextToFramePadding();
  bold("Layers");
  const float side = ImGui::GetFrameHeight();
  float left = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 5 * side;
  for (const auto& [icon, id] : {std::pair{icon::move_here, "move-to-current-layer"},
                                 {icon::up, "raise-layer"},
                                 {icon::down, "lower-layer"},
                                 {icon::add, "add-layer"},
                                 {icon::remove, "delete-layer"}}) {
    ImGui::SameLine(std::exchange(left, left + side));
    command_button(editor_, icon, id, side);
  }

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::BeginChild("layers");
  draw_rows();
  ImGui::EndChild();
  ImGui::PopStyleVar();
  draw_pen_popup();
}

}  // namespace linepick::ui
