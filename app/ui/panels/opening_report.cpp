#include "ui/panels/opening_report.hpp"

#include <fmt/ranges.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/loss_wording.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

// Returns the length of the longer side, in metres or millimetres.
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

// Draws a labelled row of buttons that share one tooltip, and returns the one that was clicked.
std::optional<std::size_t> choice_row(const char* label, const char* id,
                                      std::span<const char* const> choices, std::size_t current,
                                      const char* help) {
  row_label(label);
  ImGui::BeginGroup();
  const auto chosen = segmented(id, choices, current);
  ImGui::EndGroup();
  tooltip(help);
  return chosen;
}

}  // namespace

void OpeningReport::draw_unit_question(const DrawingSize& size) {
  const Unit unit = editor_.workspace.properties().unit;
  paragraph(unit == Unit::none ? "Which unit is it in?" : "Which is its true size?");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  for (const Unit likely : size.likely_units) {
    const Point sides = size.extent.size();
    const std::string longer_side = format_true_size(sides, likely);
    std::string label = format_dimensions(sides, likely, 5);
    // A size is easier to judge in a unit that suits it, so 12000 mm is also shown in metres.
    const bool is_in_another_unit = !longer_side.ends_with(fmt::format(" {}", name_of(likely)));
    if (is_in_another_unit) label += fmt::format("  ({})", longer_side);
    if (wide_button(label.c_str(), false, -FLT_MIN)) editor_.opener.correct_unit(likely);
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void OpeningReport::draw_dpi(double dpi) {
  static constexpr std::array labels{"72", "90", "96"};
  constexpr std::array<double, 3> dpis{72, 90, 96};
  const auto current = static_cast<std::size_t>(std::ranges::find(dpis, dpi) - dpis.begin());
  const auto chosen =
      choice_row("Px an inch", "dpi", labels, current,
                 "Illustrator counts 72, Inkscape before 0.92 counted 90, and all else 96");
  if (chosen && *chosen != current) editor_.opener.correct_dpi(dpis[*chosen]);
}

void OpeningReport::draw_size(const DrawingSize& size) {
  if (size.extent.empty()) return;
  for (const std::string& notice : editor_.file.unread().notices())
    paragraph(notice + ".", shade::dim);
  const Unit unit = editor_.workspace.properties().unit;
  const auto dpi = editor_.workspace.drawing().setup().unit_evidence.dpi;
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
  return sentences_of(editor_.file.unread(), severity, editor_.workspace.properties().unit);
}

void OpeningReport::draw_warnings(bool nothing_shows, bool saves_in_place) {
  // If no line shows, the reader's notices may say why. Otherwise `draw_size` shows them.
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

void OpeningReport::draw_what_is_kept() const {
  const LossReport& unread = editor_.file.unread();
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
  const Drawing& drawing = editor_.workspace.drawing();
  std::optional<DrawingSize>& cached = *size_;
  if (!cached) cached = DrawingSize{visible_extent(drawing), units_to_ask_about(drawing)};
  // This is a copy, because correcting the unit below is an edit, which empties the cache.
  const DrawingSize size = *cached;

  ImGui::Separator();
  if (closable_heading("About this file")) editor_.file.close_report();
  const bool saves_in_place =
      can_save_in_place(editor_.workspace.source().get(), drawing, editor_.file.path());
  draw_warnings(size.extent.empty(), saves_in_place);
  draw_size(size);
  saves_in_place ? draw_what_is_kept() : draw_lesser_losses();
}

}  // namespace linepick::ui
