// The style inspector: the fill, and the stroke's thickness, colour, caps, joins and dashes.
// Dragging a slider or the colour picker only shows a preview, which becomes one edit when the
// control is released. With nothing selected, it edits the pen, which is the style that new lines
// get. The sidebar then also shows the settings for picking a line with a click, which are drawn
// here too.
#include <fmt/core.h>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/text/stroke_fonts.hpp>

#include "ui/panels/inspectors.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

// A line of width 0 is drawn one pixel wide at any zoom. The thickness field shows it by this name.
constexpr const char* zero_width_name = "hairline";

std::string curve_type_name(const Curve& curve) {
  const Arc* const arc = curve.arc();
  // Drawing programs often export a circle as a closed spline.
  const bool approximates_a_circle = arc == nullptr && find_intended_arc(curve);
  if (approximates_a_circle) return "Round spline";
  if (arc == nullptr)
    return std::holds_alternative<Spline>(curve.shape) ? "Spline" : "B\u00e9zier curve";
  if (arc->is_circular()) return arc->is_whole() ? "Circle" : "Arc";
  return arc->is_whole() ? "Ellipse" : "Elliptical arc";
}

// Returns the values to show: those of the selection, or else of the pen, with the preview applied.
SelectionSummary shown_summary(const Workspace& workspace) {
  SelectionSummary summary = workspace.selection.summary();
  const Preview& preview = workspace.feedback.preview();
  const UniformChange change = preview.uniform_change.value_or(UniformChange{});
  if (workspace.selection.empty()) summary.full_style = workspace.pen.full_style();
  summary.full_style.style = change(summary.full_style.style);
  const double width = summary.full_style.style.width;
  if (workspace.selection.empty() || change.width || preview.taper) {
    summary.end_widths = preview.taper.value_or(Ends<double>{width, width});
    std::tie(summary.min_width, summary.max_width) =
        std::minmax(summary.end_widths.a, summary.end_widths.b);
  }
  // The total length follows lines that are being reshaped. A uniform change leaves it as it is.
  if (!preview.uniform_change) {
    for (const Line& line : preview.reshaped) {
      if (workspace.selection.contains(line.id))
        summary.length += length(line) - length(extract_line(workspace.drawing(), line.id));
    }
  }
  summary.has_tapers |= preview.taper && preview.taper->a != preview.taper->b;
  if (change.color) summary.colors_differ = false;
  if (change.fill_color) {
    summary.fills.first.color = *change.fill_color;
    summary.fills.colors_differ = summary.fills.has_gradient = false;
    if (summary.text_color) summary.text_color = change.fill_color;
    summary.text_colors_differ = false;
  }
  return summary;
}

// Returns which of a row of buttons stands for an enum's value, or none if the lines differ in it.
// The buttons must be in the order of the enum.
template <class Value>
std::optional<std::size_t> button_index(Value value, bool differs) {
  return differs ? std::nullopt : std::optional(static_cast<std::size_t>(value));
}

}  // namespace

void StyleInspector::preview(const UniformChange& change) {
  preview_style(workspace_, change);
  is_previewing_ = true;
}

void StyleInspector::set_thickness(const SizeInput& input) {
  if (input.dragged) preview({.width = input.dragged});
  if (input.typed) run_with(command_with_id("thickness"), editor_, {*input.typed});
}

void StyleInspector::draw_end_width(const SelectionSummary& summary, End end) {
  const char* const name = end == End::a ? "At the start" : "At the end";
  Ends<double> widths = summary.end_widths;
  ImGui::BeginGroup();
  const SizeInput input =
      size_control(workspace_, fields_, name, ends_linked_ ? summary.min_width : widths[end],
                   ends_linked_ ? summary.max_width : widths[end], zero_width_name);
  ImGui::EndGroup();
  if (!ImGui::IsAnyItemActive()) tooltip(name);
  widths[end] = input.dragged.value_or(input.typed.value_or(0));
  if (ends_linked_) {
    set_thickness(input);
  } else if (input.dragged) {
    if (workspace_.feedback.preview().taper != widths) preview_taper(workspace_, widths);
    is_previewing_ = true;
  } else if (input.typed) {
    run_with(command_with_id("end-widths"), editor_, {widths.a, widths.b});
  }
}

// The button is placed at the right of the previous row, without changing that row's height.
void StyleInspector::draw_link_button() {
  constexpr float side = 22;
  const ImVec2 next_row = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(
      {next_row.x + ImGui::GetContentRegionAvail().x - side, next_row.y - side - 4});
  if (icon_button(ends_linked_ ? icon::linked : icon::unlinked, ends_linked_, side))
    ends_linked_ = !ends_linked_;
  tooltip(ends_linked_ ? "Both ends have one thickness. Click to set each by itself, for a taper."
                       : "Each end has a thickness of its own. Click to set both alike.");
  ImGui::SetCursorScreenPos(next_row);
}

void StyleInspector::draw_thickness(const SelectionSummary& summary) {
  const std::uint64_t revision = workspace_.selection.segments().revision();
  const bool is_another_selection = std::exchange(selection_revision_, revision) != revision;
  const bool taper_changed = std::exchange(had_tapers_, summary.has_tapers) != summary.has_tapers;
  if (is_another_selection || taper_changed) ends_linked_ = !summary.has_tapers;

  text("Thickness", shade::dim);
  if (!ends_linked_ || summary.min_width != summary.max_width) {
    ImGui::SameLine();
    ends_linked_
        ? text(fmt::format("{} to {}", format_number(summary.min_width, 3),
                           format_length(summary.max_width, workspace_.properties().unit, 3)),
               shade::warning)
        : text("at start and end", shade::dim);
  }
  // The pen cannot taper, so it has one slider where a selection has two.
  if (!workspace_.selection.empty()) {
    draw_link_button();
    for (const End end : both_ends) draw_end_width(summary, end);
    return;
  }
  set_thickness(size_control(workspace_, fields_, "thickness", summary.min_width, summary.max_width,
                             zero_width_name));
}

void StyleInspector::draw_stroke_style(const SelectionSummary& summary) {
  const auto& [style, stroke] = summary.full_style;
  static constexpr std::array caps{"Butt", "Round", "Square"};
  row_label("Cap");
  if (const auto chosen = segmented("cap", caps, button_index(style.cap, summary.caps_differ)))
    run_with(command_with_id("cap"), editor_, {static_cast<Cap>(*chosen)});

  static constexpr std::array joins{"Mitre", "Round", "Bevel"};
  if (summary.has_corners || workspace_.selection.empty()) {
    row_label("Join");
    if (const auto chosen =
            segmented("join", joins, button_index(style.join, summary.joins_differ)))
      run_with(command_with_id("corners"), editor_, {static_cast<Join>(*chosen)});
  }

  static constexpr std::array patterns{"Solid", "\u2013 \u2013", "\u00b7 \u00b7 \u00b7",
                                       "\u2013 \u00b7 \u2013"};
  row_label("Dashes");
  const auto pattern = nearest_dash_pattern(stroke.dashes);
  if (const auto chosen = segmented(
          "dashes", patterns,
          button_index(pattern.value_or(DashPattern::solid), summary.dashes_differ || !pattern)))
    run_with(command_with_id("dashes"), editor_, {DashChoice{static_cast<DashPattern>(*chosen)}});
}

void StyleInspector::draw_color_control(Color color, bool colors_differ,
                                        std::optional<Color> UniformChange::* member) {
  const auto [chosen, cancelled] = color_control(color, colors_differ);
  UniformChange change;
  change.*member = chosen;
  if (chosen) preview(change);
  if (cancelled && std::exchange(is_previewing_, false)) workspace_.feedback.drop_preview();
}

// Only a filled shape can do without its stroke, so only then does the row have a checkbox.
void StyleInspector::draw_color(const SelectionSummary& summary) {
  const FillSummary& fills = summary.fills;
  if (fills.count == 0) {
    row_label("Colour");
  } else if (row_checkbox("Stroke", fills.has_stroked_lines)) {
    run_with(command_with_id("stroke"), editor_,
             {fills.has_stroked_lines ? std::nullopt : std::optional(Color{0, 0, 0})});
  }
  if (fills.count > 0 && !fills.has_stroked_lines) return text("none", shade::dim);
  draw_color_control(summary.full_style.style.color, summary.colors_differ, &UniformChange::color);
}

void StyleInspector::draw_text_color(const SelectionSummary& summary) {
  row_label(summary.lines > 0 ? "Text colour" : "Colour");
  ImGui::PushID("text");
  draw_color_control(*summary.text_color, summary.text_colors_differ, &UniformChange::fill_color);
  ImGui::PopID();
}

void StyleInspector::draw_fill(const SelectionSummary& summary) {
  const FillSummary& fills = summary.fills;
  if (row_checkbox("Fill", fills.count > 0)) {
    constexpr Color first_fill{200, 200, 200};
    run_with(command_with_id("fill"), editor_,
             {fills.count > 0 ? std::nullopt : std::optional(first_fill)});
  }
  if (fills.count == 0) return text("none", shade::dim);
  ImGui::PushID("fill");
  draw_color_control(fills.first.color, fills.colors_differ, &UniformChange::fill_color);
  ImGui::PopID();
  if (fills.has_gradient || fills.has_pattern) {
    row_label("");
    paragraph(fills.has_gradient ? "A gradient. A colour replaces it." : "A pattern of lines",
              shade::dim);
  }

  // The two rules agree about a circle, a rectangle, and any other path of so few lines.
  if ((summary.is_one_path && summary.lines <= 4) || fills.count > 1) return;
  static constexpr std::array rules{"Nonzero", "Even-odd"};
  row_label("Rule");
  if (const auto chosen = segmented("rule", rules, static_cast<std::size_t>(fills.first.rule)))
    run_with(command_with_id("fill-rule"), editor_, {static_cast<FillRule>(*chosen)});
}

void StyleInspector::draw_pick_settings() {
  Settings& settings = workspace_.settings;
  ImGui::Separator();
  row_label("Picking");
  ImGui::Checkbox("Within ends only", &settings.within_ends);
  tooltip("Pick a line only from beside it, where the foot of the perpendicular falls on it");
  row_label("Tolerance");
  if (const auto held = slider("tolerance", settings.tolerance / max_tolerance,
                               ImGui::GetContentRegionAvail().x - 48)) {
    settings.tolerance = std::round(*held * max_tolerance);
  }
  tooltip("How far from a line a click may be, in screen points");
  ImGui::SameLine();
  text(fmt::format("{} pt", settings.tolerance));
}

bool StyleInspector::is_for_new_text() const {
  return workspace_.selection.empty() && editor_.tool_type().traits.shows_text_format;
}

void StyleInspector::draw_title(const SelectionSummary& summary) {
  std::string title = format_count(summary.lines, "line");
  std::string note = format_length(summary.length, workspace_.properties().unit, 5) + " long";
  const std::span<const PlacedText> texts = workspace_.selection.texts();
  if (is_for_new_text()) {
    title = "New text";
    note = "";
  } else if (workspace_.selection.empty()) {
    title = "Pen";
    note = "for new lines";
  } else if (texts.size() == 1 && texts[0].ids.size() == workspace_.selection.size()) {
    note = is_lettering(texts[0].content) ? "made of " + title : "";
    title = "Text";
  } else if (summary.is_one_group) {
    title = "Group";
    note = describe_selection(workspace_);
  } else if (summary.lines == 0) {
    title = describe_selection(workspace_);
    note = summary.content.total() == 0 ? "with no lines" : "";
  } else if (summary.lines == 1 && summary.curves == 1) {
    title =
        curve_type_name(*curve_at(workspace_.drawing(), workspace_.selection.line_ids().front()));
  }
  bold(title);
  ImGui::SameLine();
  paragraph(note, shade::dim);
}

void StyleInspector::draw() {
  SelectionSummary summary = shown_summary(workspace_);
  draw_title(summary);
  if (!workspace_.selection.texts().empty() || editor_.tool_type().traits.shows_text_format) {
    text_.draw();
    summary = shown_summary(workspace_);  // a new font may have made lines of a text
  }
  // Where there are fills too, their colour's control is also that of the text.
  if (summary.text_color && summary.fills.count == 0) draw_text_color(summary);
  if (summary.fills.count > 0) {
    draw_fill(summary);
    if (summary.lines > 0) draw_color(summary);
    summary = shown_summary(workspace_);  // a checkbox may have changed the drawing
  }
  if (is_for_new_text() && !find_stroke_font(workspace_.options.text.font)) {
    draw_color(summary);
  } else if (workspace_.selection.empty() || summary.fills.has_stroked_lines) {
    draw_thickness(summary);
    if (summary.fills.count == 0) draw_color(summary);
    draw_stroke_style(summary);
  }
  if (summary.fills.count == 0 && summary.has_closed_path && workspace_.selection.texts().empty())
    draw_fill(summary);

  if (is_previewing_ && !ImGui::IsAnyItemActive()) {
    submit_style_preview(workspace_);
    is_previewing_ = false;
  }
}

}  // namespace linepick::ui
