#include "ui/panels/opening_report.hpp"

#include <fmt/ranges.h>

#include <linepick/editor/quantity.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/loss_wording.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

std::string format_dimensions(Point size, Unit unit, int digits) {
  return format_number(size.x, digits) + " x " + format_length(size.y, unit, digits);
}

// The longer side, in a unit that anyone can picture.
std::string format_true_size(Point size, Unit unit) {
  const double millimetres = convert(std::max(size.x, size.y), unit, Unit::mm);
  const Unit everyday_unit = millimetres >= 1000 ? Unit::m : Unit::mm;
  return format_length(convert(millimetres, Unit::mm, everyday_unit), everyday_unit, 3);
}

void draw_warning(std::string_view words) {
  text(icon::warning, shade::warning);
  ImGui::SameLine();
  paragraph(words, shade::warning);
}

void draw_sentences(const std::vector<std::string>& sentences) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  for (const std::string& sentence : sentences) paragraph(sentence, shade::dim);
  ImGui::PopStyleVar();
}

}  // namespace

void OpeningReport::draw_unit_question(const DrawingSize& size) {
  const Unit unit = editor_.space.properties().unit;
  paragraph(unit == Unit::none ? "Which unit is it in?" : "Which is its true size?");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  for (const Unit likely : size.likely_units) {
    const Point sides = size.extent.size();
    const std::string across = format_true_size(sides, likely);
    std::string label = format_dimensions(sides, likely, 5);
    if (!across.ends_with(fmt::format(" {}", name_of(likely))))
      label += fmt::format("  ({})", across);
    if (wide_button(label.c_str(), false, -FLT_MIN)) editor_.opener.correct_unit(likely);
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void OpeningReport::draw_dpi(double dpi) {
  static constexpr std::array labels{"72", "90", "96"};
  constexpr std::array<double, 3> counts{72, 90, 96};
  row_label("Px an inch");
  ImGui::BeginGroup();
  const auto current = static_cast<std::size_t>(std::ranges::find(counts, dpi) - counts.begin());
  const auto chosen = segmented("dpi", labels, current);
  ImGui::EndGroup();
  tooltip("Illustrator counts 72, Inkscape before 0.92 counted 90, and all else 96");
  if (chosen && *chosen != current) editor_.opener.correct_dpi(counts[*chosen]);
}

void OpeningReport::draw_size(const DrawingSize& size) {
  if (size.extent.empty()) return;
  for (const std::string& notice : editor_.file.unread().notices())
    paragraph(notice + ".", shade::dim);
  const Unit unit = editor_.space.properties().unit;
  const auto dpi = editor_.space.drawing().setup().unit_evidence.dpi;
  const Point sides = size.extent.size();
  std::string words = "It measures " + format_dimensions(sides, unit, 6);
  if (unit == Unit::px || unit == Unit::pt)
    words += ", or " + format_dimensions(sides * millimetres_in(unit), Unit::mm, 4);
  paragraph(words + ".");
  if (!size.likely_units.empty()) draw_unit_question(size);
  if (dpi) draw_dpi(*dpi);
  row_label("Unit");
  if (const auto chosen = unit_combo("##true unit", unit)) editor_.opener.correct_unit(*chosen);
  tooltip("Files are often wrong about their unit. Say what the numbers really mean.");
}

std::vector<std::string> OpeningReport::sentences(Severity severity) const {
  return sentences_of(editor_.file.unread(), severity, editor_.space.properties().unit);
}

void OpeningReport::draw_warnings(bool nothing_shows, bool saves_in_place) {
  const std::vector<std::string>& notices = editor_.file.unread().notices();
  if (nothing_shows && !notices.empty()) {
    for (const std::string& notice : notices) draw_warning(notice);
  } else if (!saves_in_place && !sentences(Severity::left_out).empty()) {
    draw_warning("Not everything was read");
  }
  if (!saves_in_place) draw_sentences(sentences(Severity::left_out));
}

void OpeningReport::draw_lesser_losses() {
  draw_sentences(sentences(Severity::approximated));
  if (const auto unseen = sentences(Severity::unseen); !unseen.empty()) {
    paragraph("It also holds things that do not show, such as ids or settings.", shade::dim);
    tooltip(fmt::format("{}", fmt::join(unseen, "\n")));
  }
  if (!editor_.file.unread().empty()) paragraph("So Save will ask for a new name.", shade::dim);
  ImGui::Spacing();
}

void OpeningReport::draw_backdrop() {
  Settings& settings = editor_.space.settings;
  static constexpr std::array labels{"Full", "Dim", "Off"};
  row_label("Backdrop");
  ImGui::BeginGroup();
  const auto chosen =
      segmented("backdrop", labels, !settings.show_backdrop ? 2 : (settings.dim_backdrop ? 1 : 0));
  ImGui::EndGroup();
  tooltip("The file's text, fills, pictures and dimensions, under the lines");
  if (chosen) settings.show_backdrop = chosen != 2;
  if (chosen && chosen != 2) settings.dim_backdrop = chosen == 1;
}

void OpeningReport::draw_what_is_kept() {
  const LossReport& unread = editor_.file.unread();
  if (editor_.space.source()->map.has_backdrop) draw_backdrop();
  if (const auto kept = kept_sentences_of(unread); !kept.empty()) {
    paragraph("Save keeps these, but they cannot be edited here:");
    draw_sentences(kept);
  } else if (!unread.empty()) {
    paragraph("Save changes only what you change.", shade::dim);
  }
  if (unread.count(Loss::blocks) > 0)
    paragraph("A block or a clone is broken up if only a part of it is edited.", shade::dim);
  ImGui::Spacing();
}

void OpeningReport::draw() {
  const Drawing& drawing = editor_.space.drawing();
  if (!*size_) *size_ = DrawingSize{visible_extent(drawing), units_to_ask_about(drawing)};
  // A copy, since answering the question may be an edit.
  const DrawingSize size = **size_;

  ImGui::Separator();
  ImGui::AlignTextToFramePadding();
  bold("About this file");
  if (close_button()) editor_.file.close_report();
  const bool saves_in_place =
      can_save_in_place(editor_.space.source().get(), drawing, editor_.file.path());
  draw_warnings(size.extent.empty(), saves_in_place);
  draw_size(size);
  saves_in_place ? draw_what_is_kept() : draw_lesser_losses();
}

}  // namespace linepick::ui
