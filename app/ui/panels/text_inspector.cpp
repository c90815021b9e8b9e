#include "ui/panels/text_inspector.hpp"

#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/text/stroke_fonts.hpp>

#include "ui/widgets/icons.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float font_list_width = 300;
constexpr float font_list_rows = 12;
constexpr std::string_view stroke_font_note = "single-stroke";

std::vector<std::string> search_fonts(std::string_view typed) {
  const std::string wanted = to_lower(trim(typed));
  const bool asks_for_strokes = wanted.starts_with("sing") || wanted.starts_with("stro");
  std::vector<std::string> fonts = font_choices();
  std::erase_if(fonts, [&](const std::string& name) {
    return to_lower(name).find(wanted) == std::string::npos &&
           !(asks_for_strokes && find_stroke_font(name));
  });
  return fonts;
}

}  // namespace

std::optional<std::string> TextInspector::draw_font_list(const std::string& font) {
  const bool is_appearing = ImGui::IsWindowAppearing();
  std::string typed = is_appearing ? "" : search_;
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_input("##search", typed, "Search the fonts");
  const bool is_new_list = std::exchange(search_, typed) != typed || is_appearing;
  if (is_new_list) {
    found_ = search_fonts(search_);
    const auto current = std::ranges::find(found_, font);
    highlighted_ =
        is_appearing && current != found_.end() ? static_cast<int>(current - found_.begin()) : 0;
  }
  const int step = (compat::pressed_or_repeated(Key::down) ? 1 : 0) -
                   (compat::pressed_or_repeated(Key::up) ? 1 : 0);
  highlighted_ = std::max(std::min(highlighted_ + step, static_cast<int>(found_.size()) - 1), 0);

  std::optional<std::string> chosen;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::BeginChild("fonts", {0, font_list_rows * row_height});
  if (is_new_list || step != 0) scroll_to_row(highlighted_, row_height);
  if (found_.empty()) text("No font has those letters", shade::dim);
  for_each_visible_row(found_.size(), row_height, [&](std::size_t row) {
    ImGui::PushID(static_cast<int>(row));
    if (list_row_with_note(found_[row], find_stroke_font(found_[row]) ? stroke_font_note : "",
                           static_cast<int>(row) == highlighted_, row_height))
      chosen = found_[row];
    ImGui::PopID();
  });
  ImGui::EndChild();
  ImGui::PopStyleVar();
  if (compat::pressed(Key::enter) && !found_.empty())
    chosen = found_[static_cast<std::size_t>(highlighted_)];
  return chosen;
}

void TextInspector::draw_font(const std::string& font) {
  row_label("Font");
  const float width = ImGui::GetContentRegionAvail().x;
  const Point corner = point(ImGui::GetCursorScreenPos());
  const float height = ImGui::GetFrameHeight();
  ImGui::GetWindowDrawList()->AddRectFilled(vec(corner), vec(corner + Point{width, height}),
                                            packed(shade::field), ImGui::GetStyle().FrameRounding);
  ImGui::PushID("font");
  if (list_row_with_note(font, icon::more, /*selected=*/false, height, width))
    ImGui::OpenPopup("Fonts");
  ImGui::SetNextWindowPos(vec(corner + Point{width - font_list_width, height + 2}));
  ImGui::SetNextWindowSize({font_list_width, 0});
  if (ImGui::BeginPopup("Fonts")) {
    const std::optional<std::string> chosen = draw_font_list(font);
    if (chosen) run_with(command_with_id("font"), editor_, {*chosen});
    if (chosen || compat::pressed(Key::escape)) {
      compat::clear_active_widget();
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void TextInspector::draw_bold_and_italic(const TextFormat& format) {
  for (const auto& [id, symbol, is_on] : {std::tuple{"bold", icon::bold, format.is_bold},
                                          {"italic", icon::italic, format.is_italic}}) {
    ImGui::SameLine(0, 3);
    if (icon_button(symbol, is_on, ImGui::GetFrameHeight())) run(command_with_id(id), editor_);
    command_tooltip(command_with_id(id));
  }
}

void TextInspector::draw() {
  Workspace& workspace = editor_.workspace;
  // A command may change the selection, so each row asks for the texts again.
  if (const auto texts = workspace.selection.texts(); texts.size() == 1) {
    row_label("Text");
    const auto typed =
        fields_.text("##wording", escaped_wording(wording_of(texts[0].content.text->text)));
    if (!ImGui::IsItemActive())
      tooltip("\\n starts a new line. A double-click edits the text in place.");
    if (typed) run_with(command_with_id("set-text"), editor_, {*typed});
  }

  const TextFormat format = current_text_format(workspace);
  draw_font(format.font);
  if (const std::string note = note_on_missing_font(workspace.selection.texts()); !note.empty())
    paragraph(note, shade::warning);

  row_label("Height");
  const bool has_styles = !find_stroke_font(format.font);
  const auto height = length_field(workspace, fields_, "##text height",
                                   format_length(format.height, workspace.properties().unit, 4),
                                   has_styles ? -2 * (ImGui::GetFrameHeight() + 3) : -FLT_MIN,
                                   require_positive_length);
  if (!ImGui::IsItemActive()) tooltip("The height of capital letters");
  if (height) run_with(command_with_id("text-height"), editor_, {*height});
  if (has_styles) draw_bold_and_italic(format);

  static constexpr std::array sides{"Left", "Centre", "Right"};
  row_label("Align");
  if (const auto chosen = segmented("align", sides, static_cast<std::size_t>(format.align)))
    run_with(command_with_id("text-align"), editor_, {static_cast<int>(*chosen)});
}

}  // namespace linepick::ui
