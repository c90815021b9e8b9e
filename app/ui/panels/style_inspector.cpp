#include <fmt/core.h>

#include <linepick/editor/cautions.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/editor/workspace_edits.hpp>
#include <linepick/geometry/curves/fitting.hpp>

#include "ui/panels/inspectors.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

std::string name_of(const Curve& curve) {
  const Arc* const arc = curve.arc();
  if (arc == nullptr && arc_meant_by(curve)) return "Round spline";
  if (arc == nullptr)
    return std::holds_alternative<Spline>(curve.shape) ? "Spline" : "B\u00e9zier curve";
  if (arc->is_circular()) return arc->is_whole() ? "Circle" : "Arc";
  return arc->is_whole() ? "Ellipse" : "Elliptical arc";
}

// What the inspector shows for the pen, or for the selection as the preview has it.
SelectionSummary shown_summary(const Workspace& space) {
  SelectionSummary summary = space.selection.summary();
  const Preview& preview = space.feedback.preview();
  const UniformChange change = preview.uniform.value_or(UniformChange{});
  if (space.selection.empty()) summary.look = space.pen.look();
  summary.look.style = change(summary.look.style);
  const double width = summary.look.style.width;
  if (space.selection.empty() || change.width || preview.taper) {
    summary.end_widths = preview.taper.value_or(Ends<double>{width, width});
    std::tie(summary.least_width, summary.most_width) =
        std::minmax(summary.end_widths.a, summary.end_widths.b);
  }
  for (const Line& line : preview.uniform ? std::span<const Line>() : preview.reshaped) {
    if (space.selection.contains(line.id))
      summary.length += length(line) - length(extract_line(space.drawing(), line.id));
  }
  summary.has_tapers |= preview.taper && preview.taper->a != preview.taper->b;
  if (change.color) summary.colors_differ = false;
  return summary;
}

template <class Value>
std::optional<std::size_t> place_of(Value value, bool differs) {
  return differs ? std::nullopt : std::optional(static_cast<std::size_t>(value));
}

}  // namespace

void Inspector::preview(const UniformChange& change) {
  preview_style(space_, change);
  styling_ = true;
}

void Inspector::draw_end_width(const SelectionSummary& summary, End end) {
  const char* const name = end == End::a ? "At the start" : "At the end";
  Ends<double> widths = summary.end_widths;
  ImGui::BeginGroup();
  const SizeEntry entry =
      size_control(space_, fields_, name, linked_ ? summary.least_width : widths[end],
                   linked_ ? summary.most_width : widths[end], "hairline");
  ImGui::EndGroup();
  if (!ImGui::IsAnyItemActive()) tooltip(name);
  widths[end] = entry.dragged.value_or(entry.typed.value_or(0));
  if (linked_) {
    if (entry.dragged) preview({.width = entry.dragged});
    if (entry.typed) run_with(command_with_id("thickness"), editor_, {*entry.typed});
  } else if (entry.dragged) {
    if (space_.feedback.preview().taper != widths) preview_taper(space_, widths);
    styling_ = true;
  } else if (entry.typed) {
    run_with(command_with_id("end-widths"), editor_, {widths.a, widths.b});
  }
}

// At the right of the row above, which it makes no taller.
void Inspector::draw_link() {
  constexpr float side = 22;
  const ImVec2 next_row = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(
      {next_row.x + ImGui::GetContentRegionAvail().x - side, next_row.y - side - 4});
  if (icon_button(linked_ ? icon::linked : icon::unlinked, linked_, side)) linked_ = !linked_;
  tooltip(linked_ ? "Both ends have one thickness. Click to set each by itself, for a taper."
                  : "Each end has a thickness of its own. Click to set both alike.");
  ImGui::SetCursorScreenPos(next_row);
}

void Inspector::draw_thickness(const SelectionSummary& summary) {
  const std::uint64_t revision = space_.selection.lines().revision();
  const bool is_another_selection = std::exchange(linked_for_, revision) != revision;
  if (std::exchange(had_tapers_, summary.has_tapers) != summary.has_tapers || is_another_selection)
    linked_ = !summary.has_tapers;

  text("Thickness", shade::dim);
  if (!linked_ || summary.least_width != summary.most_width) {
    ImGui::SameLine();
    linked_ ? text(fmt::format("{} to {}", format_number(summary.least_width, 3),
                               format_length(summary.most_width, space_.properties().unit, 3)),
                   shade::warning)
            : text("at start and end", shade::dim);
  }
  // The pen has only one.
  if (!space_.selection.empty()) {
    draw_link();
    for (const End end : both_ends) draw_end_width(summary, end);
    return;
  }
  const SizeEntry entry = size_control(space_, fields_, "thickness", summary.least_width,
                                       summary.most_width, "hairline");
  if (entry.dragged) preview({.width = entry.dragged});
  if (entry.typed) run_with(command_with_id("thickness"), editor_, {*entry.typed});
}

void Inspector::draw_form(const SelectionSummary& summary) {
  const auto& [style, stroke] = summary.look;
  static constexpr std::array caps{"Butt", "Round", "Square"};
  row_label("Cap");
  if (const auto chosen = segmented("cap", caps, place_of(style.cap, summary.caps_differ)))
    run_with(command_with_id("cap"), editor_, {static_cast<Cap>(*chosen)});

  static constexpr std::array joins{"Mitre", "Round", "Bevel"};
  if (summary.has_corners || space_.selection.empty()) {
    row_label("Join");
    if (const auto chosen = segmented("join", joins, place_of(style.join, summary.joins_differ)))
      run_with(command_with_id("corners"), editor_, {static_cast<Join>(*chosen)});
  }

  static constexpr std::array patterns{"Solid", "\u2013 \u2013", "\u00b7 \u00b7 \u00b7",
                                       "\u2013 \u00b7 \u2013"};
  row_label("Dashes");
  const auto pattern = pattern_like(stroke.dashes);
  if (const auto chosen = segmented(
          "dashes", patterns,
          place_of(pattern.value_or(DashPattern::solid), summary.dashes_differ || !pattern)))
    run_with(command_with_id("dashes"), editor_, {DashChoice{static_cast<DashPattern>(*chosen)}});
}

void Inspector::draw_color(const SelectionSummary& summary) {
  const auto [chosen, abandoned] = color_control(summary.look.style.color, summary.colors_differ);
  if (chosen) preview({.color = chosen});
  if (abandoned && std::exchange(styling_, false)) space_.feedback.drop_preview();
}

void Inspector::draw_picking() {
  Settings& settings = space_.settings;
  ImGui::Separator();
  row_label("Picking");
  ImGui::Checkbox("Within ends only", &settings.within_ends);
  tooltip("Pick a line only from beside it, where the foot of the perpendicular falls on it");
  row_label("Tolerance");
  const double share = settings.tolerance / widest_tolerance;
  if (const auto held = slider("tolerance", share, share, ImGui::GetContentRegionAvail().x - 48)) {
    settings.tolerance = std::round(*held * widest_tolerance);
  }
  tooltip("How far from a line a click may be, in screen points");
  ImGui::SameLine();
  text(fmt::format("{} pt", settings.tolerance));
}

void Inspector::draw() {
  const SelectionSummary summary = shown_summary(space_);
  if (space_.selection.empty()) {
    bold("Pen");
    ImGui::SameLine();
    text("for new lines", shade::dim);
  } else {
    bold(summary.lines == 1 && summary.curves == 1
             ? name_of(*curve_at(space_.drawing(), space_.selection.ids().front()))
             : format_count(summary.lines, "line"));
    ImGui::SameLine();
    paragraph(format_length(summary.length, space_.properties().unit, 5) + " long", shade::dim);
  }

  draw_thickness(summary);
  draw_color(summary);
  draw_form(summary);
  if (const auto caution = caution_about_moving(space_); !caution.empty())
    paragraph(caution, shade::warning);

  if (styling_ && !ImGui::IsAnyItemActive()) {
    finish_styling(space_);
    styling_ = false;
  }
}

}  // namespace linepick::ui
