// The list of what is wrong with the drawing, and its marks on the canvas.

#include <linepick/editor/quantity.hpp>
#include <linepick/query/mending.hpp>

#include "ui/icons.hpp"
#include "ui/sections.hpp"

namespace linepick::ui {
namespace {

using detail::Finding;
using detail::Findings;

constexpr float row_height = 24;
constexpr std::size_t most_marks = 2000;

struct Kind {
  std::vector<Finding> Findings::* list;
  const char* name;
};
constexpr std::array kinds{Kind{&Findings::gaps, "gap"}, Kind{&Findings::duplicates, "duplicate"},
                           Kind{&Findings::zero_length, "zero-length line"}};

void draw_row(Editor& editor, const Kind& kind, const Finding& finding) {
  const Workspace& space = editor.space;
  const bool no_length = kind.list == &Findings::zero_length;
  const bool dot = no_length && detail::is_dot(space.drawing(), finding.id);
  std::string words = kind.list == &Findings::gaps ? "Gap" : "Duplicate";
  if (no_length) words = dot ? "Dot" : "Zero length";

  ImGui::PushID(&finding);
  const std::string size =
      no_length ? "" : format_length(finding.size(), space.properties().unit, 3);
  if (tall_row(words, size, space.selection.contains(finding.id), row_height,
               ImGui::GetContentRegionAvail().x - row_height - 2))
    editor.checker.show(finding);
  ImGui::SameLine(0, 2);
  const bool locked = !space.editable(finding.id);
  ImGui::BeginDisabled(dot || locked);
  if (icon_button(icon::check, false, row_height)) {
    Findings chosen;
    (chosen.*kind.list).push_back(finding);
    editor.checker.fix(chosen);
  }
  ImGui::EndDisabled();
  tooltip(locked ? "Its layer is locked"
                 : (dot ? "A dot may be meant, so Fix leaves it" : "Fix this one"));
  ImGui::PopID();
}

void draw_list(Editor& editor, const Findings& findings) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::BeginChild("findings");
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(findings.size()), row_height); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      auto place = static_cast<std::size_t>(row);
      const Kind* kind = kinds.data();
      for (; place >= (findings.*kind->list).size(); ++kind) place -= (findings.*kind->list).size();
      draw_row(editor, *kind, (findings.*kind->list)[place]);
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

std::string tally(const Findings& findings) {
  if (findings.dots > 0 && findings.size() == findings.dots)
    return "Nothing but " + format_count(findings.dots, "dot") + ", which Fix leaves";
  std::string words;
  for (const Kind& kind : kinds) {
    if (const std::size_t count = (findings.*kind.list).size(); count > 0)
      words += (words.empty() ? "" : ", ") + format_count(count, kind.name);
  }
  return words.empty() ? "No gaps, duplicates or lines of no length" : words;
}

}  // namespace

void draw_check_panel(Editor& editor, Fields& fields) {
  Checker& checker = editor.checker;
  Workspace& space = editor.space;
  ImGui::AlignTextToFramePadding();
  bold("Check");
  ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                  ImGui::GetFrameHeight());
  if (icon_button(icon::close, false, ImGui::GetFrameHeight())) checker.shown = false;

  row_label("Gaps up to");
  const auto typed =
      length_field(space, fields, "##gap", format_length(checker.gap(), space.properties().unit));
  tooltip("An end this near to another line is meant to meet it. Fix moves no point farther.");
  if (typed >= 0) checker.set_gap(*typed);

  // The findings name lines, so they must be of the drawing as it is in this very frame.
  checker.update();
  if (checker.fixing() || !checker.findings()) {
    text(checker.fixing() ? "Fixing..." : "Looking...", shade::dim);
    ImGui::ProgressBar(static_cast<float>(checker.fraction()), {-FLT_MIN, 8}, "");
    if (checker.fixing() && wide_button("Cancel")) checker.cancel_fix();
    return;
  }

  const Findings& findings = *checker.findings();
  const bool clean = findings.size() == findings.dots;
  paragraph(tally(findings), clean ? shade::good : shade::warning);
  if (wide_button(clean ? "Join What Touches" : "Fix All", !clean, -FLT_MIN)) checker.fix_all();
  tooltip("Close the gaps, drop the repeats, and join lines of one colour that touch into paths");
  draw_list(editor, findings);
}

void draw_findings(const Checker& checker, const Overlay& overlay) {
  if (!checker.findings()) return;
  const Box view = overlay.camera().view();
  std::size_t marks = 0;
  for (const Kind& kind : kinds) {
    for (const Finding& finding : *checker.findings().*kind.list) {
      if (Box::around(finding.from, finding.to).overlap(view).empty()) continue;
      if (++marks > most_marks) return;
      overlay.line(finding.from, finding.to, faded(miss_color, 170), 3);
      overlay.disc(finding.place(), 9 / overlay.camera().zoom, faded(miss_color, 30), miss_color);
    }
  }
}

}  // namespace linepick::ui
