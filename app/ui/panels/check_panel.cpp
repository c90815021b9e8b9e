#include "ui/panels/check_panel.hpp"

#include <algorithm>

#include <linepick/editor/quantities/quantity.hpp>

#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

struct FaultText {
  const char* plural;
  const char* singular;
  const char* explanation;
};

// These are in the order of Fault. A pen is a layer and a colour.
constexpr std::array<FaultText, all_faults.size()> fault_texts{{
    {"Gaps", "Gap", "Two ends in one pen that just fail to meet. Fix closes them."},
    {"Near misses", "Near miss",
     "An end that stops just short of the middle of a line. Fix takes it there, which a part needs "
     "and a picture seldom does."},
    {"Doubled lines", "Doubled",
     "A line on top of another in the same pen, which would be cut twice. Fix keeps one."},
    {"Lines of no length", "No length", "They leave no mark. Fix drops them."},
    {"Unjoined lines", "Unjoined",
     "Lines that touch, but are not one path. Fix joins them, and moves nothing."},
    {"Gaps between pens", "Gap", "An end that just misses a line of another layer or colour."},
    {"Open ends", "Open end", "An end that meets nothing. An outline to be cut should have none."},
    {"Overlapping pens", "Overlap", "A line on top of one of another layer or colour."},
    {"Off the page", "Path", "A path that leaves the page."},
    {"Dots", "Dot", "A line of no length that does leave a mark."},
    {"Stale dimensions", "Dimension", "What it measures has changed, and its text has not."},
}};

const FaultText& text_of_fault(Fault fault) {
  return fault_texts[static_cast<std::size_t>(fault)];
}

std::string fix_label(const Checker& checker) {
  const auto& findings = checker.findings();
  if (!findings) return "Fix";
  if (const std::size_t count = findings->count(checker.chosen); count > 0)
    return "Fix " + format_count(count, "Place");
  const bool any_unticked = std::ranges::any_of(
      all_faults, [&](Fault fault) { return is_fixable(fault) && !(*findings)[fault].empty(); });
  return any_unticked ? "Nothing Ticked to Fix" : "Nothing to Fix";
}

}  // namespace

std::optional<Fault> CheckPanel::listed_fault() const {
  const auto& findings = editor_.checker.findings();
  if (!findings) return std::nullopt;
  if (clicked_ && !(*findings)[*clicked_].empty()) return clicked_;
  for (const bool chosen : {true, false}) {
    for (const Fault fault : all_faults) {
      if (editor_.checker.chosen.has(fault) == chosen && !(*findings)[fault].empty()) return fault;
    }
  }
  return std::nullopt;
}

void CheckPanel::draw_header() {
  Checker& checker = editor_.checker;
  if (closable_heading("Check")) checker.shown = false;
  row_label("Gaps up to");
  const auto typed =
      length_field(editor_.workspace, fields_, "##gap",
                   format_length(checker.gap(), editor_.workspace.properties().unit));
  tooltip("An end this near to another line is meant to meet it. Fix moves no ink farther.");
  if (typed && *typed >= 0) checker.set_gap(*typed);
}

void CheckPanel::draw_fault_row(Fault fault) {
  Checker& checker = editor_.checker;
  ImGui::PushID(static_cast<int>(fault));
  if (is_fixable(fault)) {
    bool chosen = checker.chosen.has(fault);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, (row_height - 2 - ImGui::GetFontSize()) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    if (ImGui::Checkbox("##chosen", &chosen)) checker.chosen.set(fault, chosen);
    ImGui::PopStyleVar(2);
    tooltip("Whether Fix mends these");
    ImGui::SameLine(0, 4);
  }
  const auto& findings = checker.findings();
  const std::size_t count = findings ? (*findings)[fault].size() : 0;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (count > 0 ? 1.F : 0.55F));
  if (list_row_with_note(text_of_fault(fault).plural, findings ? std::to_string(count) : "",
                         listed_fault() == fault, row_height))
    clicked_ = fault;
  ImGui::PopStyleVar();
  tooltip(text_of_fault(fault).explanation);
  ImGui::PopID();
}

void CheckPanel::draw_fix_button() {
  Checker& checker = editor_.checker;
  if (const auto edit = editor_.background_edit.activity(); edit || checker.working()) {
    ImGui::ProgressBar(static_cast<float>(edit ? edit->fraction : checker.fraction()),
                       {-FLT_MIN, 0},
                       (std::string(edit ? edit->label : "Looking") + "...").c_str());
    return;
  }
  const bool ready = checker.findings() && checker.findings()->count(checker.chosen) > 0;
  ImGui::BeginDisabled(!ready);
  if (wide_button(fix_label(checker).c_str(), ready, -FLT_MIN)) checker.fix_chosen();
  ImGui::EndDisabled();
  tooltip(
      "Mends the ticked kinds, which are ringed in red. No ink is lost, and pens are kept apart.");
}

void CheckPanel::draw_finding(const Finding& finding, std::size_t index) {
  const Workspace& workspace = editor_.workspace;
  const bool fixable = is_fixable(finding.fault);
  ImGui::PushID(static_cast<int>(index));
  // A finding that is only a point shows its position in place of a size. `size_of` measures along
  // a curve, where `size` is the straight distance.
  const std::string measure =
      finding.size() > 0
          ? format_length(editor_.checker.findings()->size_of(finding), workspace.properties().unit,
                          3)
          : format_number(finding.from.x, 4) + ", " + format_number(finding.from.y, 4);
  if (list_row_with_note(text_of_fault(finding.fault).singular, measure,
                         workspace.selection.contains(finding.id), row_height,
                         ImGui::GetContentRegionAvail().x - (fixable ? row_height + 2 : 0)))
    editor_.checker.show(finding.fault, index);
  if (fixable) {
    ImGui::SameLine(0, 2);
    const bool locked = !workspace.editable(finding.id);
    ImGui::BeginDisabled(locked);
    if (icon_button(icon::fix, false, row_height)) editor_.checker.fix_one(finding.fault, index);
    ImGui::EndDisabled();
    tooltip(locked ? "Its layer is locked" : "Fix this one");
  }
  ImGui::PopID();
}

void CheckPanel::draw_list(Fault fault) {
  const std::vector<Finding>& findings = (*editor_.checker.findings())[fault];
  ImGui::BeginChild(text_of_fault(fault).plural);
  // Padding would make a row that has a button taller than `row_height`.
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  for_each_visible_row(findings.size(), row_height,
                       [&](std::size_t row) { draw_finding(findings[row], row); });
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void CheckPanel::draw() {
  const auto without_row_spacing = [](const auto& draw_rows) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
    draw_rows();
    ImGui::PopStyleVar();
  };
  const auto draw_fault_rows = [&](bool fixable) {
    without_row_spacing([&] {
      for (const Fault fault : all_faults) {
        if (is_fixable(fault) == fixable) draw_fault_row(fault);
      }
    });
    ImGui::Spacing();
  };
  draw_header();
  draw_fault_rows(/*fixable=*/true);
  draw_fix_button();
  text("Fix leaves these", shade::dim);
  draw_fault_rows(/*fixable=*/false);
  ImGui::Separator();

  const Checker& checker = editor_.checker;
  if (const auto fault = listed_fault()) {
    without_row_spacing([&] { draw_list(*fault); });
  } else if (checker.findings()) {
    paragraph("Nothing was found.", shade::good);
  } else if (!checker.failure().empty()) {
    paragraph("Not checked: " + checker.failure(), shade::warning);
  }
}

}  // namespace linepick::ui
