#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <linepick/io/text/text.hpp>

#include "ui/text/text_support.hpp"
#include "ui/widgets/icons.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float label_width = 78;
constexpr Point text_box_padding{7, 4};

void draw_text(Point at, Color color, std::string_view words) {
  TextSupport::current().fonts.note_text(words);
  ImGui::GetWindowDrawList()->AddText(vec(at), ImGui::GetColorU32(ImVec4(ImColor(packed(color)))),
                                      words.data(), words.data() + words.size());
}

// Shortens text to fit the width. The middle is removed, because names often differ only at the
// end.
std::string elide_middle(std::string_view words, float width) {
  ImFont& font = *ImGui::GetFont();
  const auto width_of = [&](std::string_view part) {
    return ImGui::CalcTextSize(part.data(), part.data() + part.size()).x;
  };
  if (words.empty() || width_of(words) <= width) return std::string(words);

  constexpr std::string_view ellipsis = "\u2026";
  // The head gets a quarter of the width, and the tail gets as much of the rest as it can use.
  const char* head_end = nullptr;
  font.CalcTextSizeA(ImGui::GetFontSize(), width / 4, 0, words.data(), words.data() + words.size(),
                     &head_end);
  const auto head_size = static_cast<std::size_t>(head_end - words.data());
  const std::string head = std::string(words.substr(0, head_size)).append(ellipsis);
  constexpr std::size_t max_tail_bytes = 80;
  std::string_view tail =
      words.substr(std::max(head_size, words.size() - std::min(words.size(), max_tail_bytes)));
  while (!tail.empty() && width_of(head) + width_of(tail) > width) take_character(tail);
  return head + std::string(tail);
}

bool colored_button(const char* label, ImVec2 size, Color resting, Color hovered) {
  ImGui::PushStyleColor(ImGuiCol_Button, packed(resting));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(hovered));
  const bool clicked = ImGui::Button(label, size);
  ImGui::PopStyleColor(2);
  return clicked;
}

bool row_button(ImVec2 size, bool selected) {
  return colored_button("##row", size, with_alpha(shade::accent, selected ? 110 : 0),
                        selected ? with_alpha(shade::accent, 140) : shade::lit);
}

}  // namespace

void begin_panel(const char* name, const Box& box, Color background, ImVec2 padding,
                 ImGuiWindowFlags flags) {
  // The box is rounded outwards, because ImGui places windows on whole points.
  const Point corner{std::floor(box.min.x), std::floor(box.min.y)};
  ImGui::SetNextWindowPos(vec(corner));
  ImGui::SetNextWindowSize(vec(Point{std::ceil(box.max.x), std::ceil(box.max.y)} - corner));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(background));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor();
  compat::scale_antialiasing(*ImGui::GetWindowDrawList());
}

std::string wrap_text(std::string_view words, float width) {
  constexpr std::size_t max_bytes = 4000;
  std::string rows;
  while (!words.empty() && rows.size() < max_bytes) {
    const std::string_view row = words.substr(0, words.find('\n'));
    const char* fitting_end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, row.data(),
                                    row.data() + row.size(), &fitting_end);
    // A row takes at least one character, even if that does not fit.
    std::string_view after_first = words;
    take_character(after_first);
    const std::size_t first_character_size = row.empty() ? 0 : words.size() - after_first.size();
    std::size_t size =
        std::max(static_cast<std::size_t>(fitting_end - row.data()), first_character_size);
    if (const std::size_t last_space = row.rfind(' ', size);
        size < row.size() && last_space != std::string_view::npos)
      size = last_space;
    rows.append(words.substr(0, size));
    words.remove_prefix(size);
    if (!words.empty()) rows += '\n';
    if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
  }
  return rows;
}

void text(std::string_view words, Color color) {
  TextSupport::current().fonts.note_text(words);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  const char* const start = words.empty() ? "" : words.data();
  ImGui::TextUnformatted(start, start + words.size());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, Color color) {
  text(wrap_text(words, ImGui::GetContentRegionAvail().x), color);
}

void bold(std::string_view words) {
  compat::push_font(bold_font());
  text(words);
  ImGui::PopFont();
}

std::string as_sentence(std::string_view cause) {
  std::string sentence = std::string(cause) + '.';
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] -= 'a' - 'A';
  return sentence;
}

void heading(std::string_view words) {
  ImGui::Spacing();
  ImGui::Separator();
  bold(words);
}

void row_label(std::string_view words) {
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(words, shade::dim);
  ImGui::SameLine(left + label_width);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool row_checkbox(const char* label, bool is_checked) {
  const ImVec2 start = ImGui::GetCursorPos();
  // The box is only as high as the text, so that it leaves room for the label.
  ImGui::SetCursorPosY(start.y + ImGui::GetStyle().FramePadding.y);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleColor(ImGuiCol_Text, packed(shade::dim));
  const bool clicked = ImGui::Checkbox(label, &is_checked);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::SetCursorPos({start.x + label_width, start.y});
  ImGui::AlignTextToFramePadding();
  return clicked;
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive())
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {9, 6});
  ImGui::BeginTooltip();
  text(wrap_text(words, 312));
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool icon_button(const char* icon, bool active, float side, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  const bool clicked = colored_button(icon, {width > 0 ? width : side, side},
                                      active ? shade::accent : with_alpha(shade::lit, 0),
                                      active ? shade::accent : shade::lit);
  ImGui::PopStyleVar();
  return clicked;
}

bool closable_heading(std::string_view words) {
  ImGui::AlignTextToFramePadding();
  bold(words);
  ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                  ImGui::GetFrameHeight());
  return icon_button(icon::close, false, ImGui::GetFrameHeight());
}

float button_width(const char* label) {
  return std::max(ImGui::CalcTextSize(label).x + 24, 84.F);
}

bool wide_button(const char* label, bool primary, float width) {
  const ImVec2 size{width != 0 ? width : button_width(label), 0};
  return primary ? colored_button(label, size, shade::accent, with_alpha(shade::accent, 215))
                 : ImGui::Button(label, size);
}

bool list_row(int id, const char* icon, std::string_view words, bool selected, float width) {
  const Point corner = point(ImGui::GetCursorScreenPos());
  ImGui::PushID(id);
  const bool clicked =
      ImGui::Selectable("##row", selected, ImGuiSelectableFlags_DontClosePopups, {width, 0});
  ImGui::PopID();
  ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
  if (icon != nullptr) draw_text(corner, shade::dim, icon);
  draw_text(corner + Point{icon != nullptr ? 24.0 : 0, 0}, shade::text, words);
  ImGui::PopClipRect();
  return clicked;
}

bool list_row_with_note(std::string_view words, std::string_view note, bool selected, float height,
                        float width) {
  const Point corner =
      point(ImGui::GetCursorScreenPos()) + Point{6, (height - ImGui::GetFontSize()) / 2};
  const ImVec2 size{width != 0 ? width : ImGui::GetContentRegionAvail().x, height};
  const bool clicked = row_button(size, selected);

  const float note_start =
      ImGui::GetItemRectMax().x - ImGui::CalcTextSize(note.data(), note.data() + note.size()).x - 6;
  draw_text({note_start, corner.y}, shade::dim, note);
  draw_text(corner, shade::text,
            elide_middle(words.substr(0, words.find('\n')), note_start - 8 - vec(corner).x));
  return clicked;
}

void draw_color_dot(Point centre, Color color) {
  ImGui::GetWindowDrawList()->AddCircleFilled(vec(centre), 7, packed(shade::dim));
  ImGui::GetWindowDrawList()->AddCircleFilled(vec(centre), 6, packed(color));
}

bool multiline_list_row(std::string_view words, std::string_view note, bool selected) {
  const Point corner = point(ImGui::GetCursorScreenPos()) + Point{6, 4};
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string name = wrap_text(words, width - 10);
  const std::string rest = wrap_text(note, width - 10);
  const auto height_of = [](const std::string& rows) {
    return ImGui::CalcTextSize(rows.c_str()).y;
  };
  const bool clicked = row_button({width, height_of(name) + height_of(rest) + 10}, selected);
  draw_text(corner, shade::text, name);
  draw_text(corner + Point{0, height_of(name) + 2}, shade::dim, rest);
  return clicked;
}

Point text_box_size(const std::string& rows) {
  return point(ImGui::CalcTextSize(rows.c_str())) + text_box_padding * 2;
}

void draw_text_box(ImDrawList& list, Point corner, const std::string& rows, Color background,
                   Color color) {
  TextSupport::current().fonts.note_text(rows);
  compat::scale_antialiasing(list);
  list.AddRectFilled(vec(corner), vec(corner + text_box_size(rows)), packed(background), 5);
  list.AddText(vec(corner + text_box_padding), packed(color), rows.c_str());
}

void scroll_to_row(int row, float height) {
  const float top = static_cast<float>(row) * height;
  ImGui::SetScrollY(
      std::min(std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight()), top));
}

std::optional<std::size_t> segmented(const char* id, std::span<const char* const> labels,
                                     std::optional<std::size_t> chosen, float width) {
  constexpr float gap = 2;
  const auto count = static_cast<float>(labels.size());
  const float each =
      ((width > 0 ? width : ImGui::GetContentRegionAvail().x) - gap * (count - 1)) / count;
  std::optional<std::size_t> clicked;
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    if (wide_button(labels[i], chosen == i, std::floor(each))) clicked = i;
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
  return clicked;
}

std::optional<Unit> unit_combo(const char* id, Unit unit) {
  std::optional<Unit> chosen;
  if (!ImGui::BeginCombo(id, std::string(name_of(unit)).c_str(), ImGuiComboFlags_HeightLarge))
    return chosen;
  for (const Unit other : all_units) {
    if (ImGui::Selectable(std::string(name_of(other)).c_str(), other == unit) && other != unit)
      chosen = other;
  }
  ImGui::EndCombo();
  return chosen;
}

std::optional<double> range_slider(const char* id, double from, double to, float width) {
  constexpr double knob_radius = 7;
  const float height = ImGui::GetFrameHeight();
  const Point start = point(ImGui::GetCursorScreenPos()) + Point{knob_radius, height / 2};
  const double span = width - 2 * knob_radius;
  ImGui::InvisibleButton(id, {width, height});

  std::optional<double> held;
  // The pointer may move and be released within one frame, and that last move must count.
  const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if ((ImGui::IsItemActive() || released) && ImGui::IsMousePosValid()) {
    held = std::clamp((ImGui::GetMousePos().x - start.x) / span, 0.0, 1.0);
    from = to = *held;
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](double fraction) {
    return start + Point{std::clamp(fraction, 0.0, 1.0) * span, 0};
  };
  const auto track = [&](double first, double last, Color color) {
    list.AddRectFilled(vec(at(first) - Point{2, 2}), vec(at(last) + Point{2, 2}), packed(color), 2);
  };
  track(0, 1, shade::field);
  track(from == to ? 0 : from, to, shade::accent);
  const float radius = static_cast<float>(from == to ? knob_radius : knob_radius - 2.5) -
                       (ImGui::IsItemHovered() || held ? 0.F : 1.F);
  for (const double fraction : {from, to})
    list.AddCircleFilled(vec(at(fraction)), radius, packed(shade::text), 24);
  return held;
}

void text_input(const char* id, std::string& value, const char* hint) {
  const auto resize = [](ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text.data();
    return 0;
  };
  Placeholders& placeholders = TextSupport::current().placeholders;
  std::string shown = placeholders.encode(value);
  ImGui::InputTextWithHint(id, hint, shown.data(), shown.capacity() + 1,
                           ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackResize,
                           resize, &shown);
  value = placeholders.decode(shown.substr(0, shown.find('\0')));
  TextSupport::current().fonts.note_text(value);
}

std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels) {
  std::optional<std::size_t> chosen;
  ImGui::Spacing();
  float right = ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const float width = button_width(labels[i]);
    if (i > 0) ImGui::SameLine();
    ImGui::SetCursorPosX(right - width);
    if (wide_button(labels[i], i == 0, width)) chosen = i;
    right -= width + ImGui::GetStyle().ItemSpacing.x;
  }
  if (compat::pressed(Key::enter)) chosen = 0;
  if (compat::pressed(Key::escape)) chosen = labels.size() - 1;
  return chosen;
}

}  // namespace linepick::ui
