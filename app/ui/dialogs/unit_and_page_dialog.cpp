#include "ui/dialogs/unit_and_page_dialog.hpp"

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/quantities/quantity.hpp>

#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

constexpr int page_digits = 7;

// The first three buttons choose a paper size.
constexpr std::array page_buttons{"A4", "A3", "Letter", "Turn", "Fit"};
constexpr std::size_t swap_sides_button = 3;
constexpr std::size_t fit_to_drawing_button = 4;
constexpr std::array<Point, 3> sheet_millimetres{{{297, 210}, {420, 297}, {279.4, 215.9}}};

}  // namespace

double UnitAndPageDialog::scale() const {
  return keeps_true_size_ ? scale_between(workspace_.properties().unit, unit_) : 1;
}

void UnitAndPageDialog::show_page(const Page& page) {
  page_ = page;
  width_ = format_number(page.size.x, page_digits);
  height_ = format_number(page.size.y, page_digits);
}

std::optional<Page> UnitAndPageDialog::typed_page() const {
  const auto side = [&](const std::string& typed, double exact) {
    return typed == format_number(exact, page_digits) ? exact : parse_length(typed, unit_);
  };
  const auto width = side(width_, page_.size.x);
  const auto height = side(height_, page_.size.y);
  if (!(width > 0 && height > 0)) return std::nullopt;
  return Page{page_.corner, {*width, *height}};
}

void UnitAndPageDialog::draw_unit() {
  const Properties& properties = workspace_.properties();
  const double scale_before = scale();
  const Page page = typed_page().value_or(page_);

  row_label("Unit");
  unit_ = unit_combo("##unit", unit_).value_or(unit_);
  ImGui::BeginDisabled(unit_ == properties.unit || unit_ == Unit::none ||
                       properties.unit == Unit::none);
  row_label("Keep the");
  static constexpr std::array kept{"Numbers", "True Size"};
  if (const auto chosen = segmented("keep", kept, keeps_true_size_ ? 1 : 0))
    keeps_true_size_ = chosen == 1;
  ImGui::EndDisabled();

  // If the user has just changed the scale, the page's fields are converted to match.
  const double change = scale() / scale_before;
  if (change != 1) show_page({page.corner * change, page.size * change});
}

void UnitAndPageDialog::draw_page() {
  row_label("Page");
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 16) / 2;
  ImGui::Checkbox("##has page", &has_page_);
  ImGui::BeginDisabled(!has_page_);
  for (std::string* side : {&width_, &height_}) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(half);
    text_input(side == &width_ ? "##width" : "##height", *side);
  }
  ImGui::EndDisabled();

  row_label("");
  const auto chosen = segmented("sheet", page_buttons, std::nullopt);
  if (!chosen) return;
  has_page_ = true;
  const Page page = typed_page().value_or(page_);
  if (*chosen < sheet_millimetres.size()) {
    show_page({page.corner, sheet_millimetres[*chosen] / millimetres_in(unit_)});
  } else if (*chosen == swap_sides_button) {
    show_page({page.corner, {page.size.y, page.size.x}});
  } else if (const Box ink = content_bounds(workspace_.drawing()); !ink.empty()) {
    show_page({ink.min * scale(), ink.size() * scale()});
  }
}

bool UnitAndPageDialog::draw() {
  if (ImGui::IsWindowAppearing()) {
    const Properties& properties = workspace_.properties();
    const Box around =
        workspace_.fitted_bounds().empty() ? workspace_.camera.view() : workspace_.fitted_bounds();
    unit_ = properties.unit;
    keeps_true_size_ = true;
    has_page_ = properties.page.has_value();
    show_page(properties.page.value_or(Page{around.min, around.size()}));
  }

  bold("Unit and Page");
  draw_unit();
  draw_page();
  const auto page = has_page_ ? typed_page() : std::nullopt;
  const bool is_valid = !has_page_ || page;
  paragraph("A width and a height, such as 420, 12m or 8.5in.",
            is_valid ? shade::dim : shade::warning);

  const auto chosen = dialog_buttons(std::array{"OK", "Cancel"});
  const bool accepted = chosen == 0 && is_valid;
  const bool cancelled = chosen == 1;
  if (accepted) change_unit_and_page(workspace_, {unit_, scale(), page});
  return accepted || cancelled;
}

}  // namespace linepick::ui
