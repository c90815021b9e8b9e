#include "ui/widgets/fields.hpp"

#include <utility>

namespace linepick::ui {

float field_width_for(const std::string& shown) {
  return ImGui::CalcTextSize(shown.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

std::optional<std::string> Fields::text(const char* id, const std::string& shown, float width,
                                        const char* hint) {
  const ImGuiID key = ImGui::GetID(id);
  const auto entry = entries_.find(key);
  std::string value = entry != entries_.end() ? entry->second.typed : shown;
  ImGui::SetNextItemWidth(width);
  text_input(id, value, hint);
  const Box place{point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())};
  if (key == last_.field) last_.place = place;

  if (ImGui::IsItemActive()) {
    entries_.try_emplace(key, Entry{shown, value}).first->second.typed = value;
    return std::nullopt;
  }
  if (entry == entries_.end()) return std::nullopt;
  const bool changed = value != entry->second.before;
  entries_.erase(entry);
  if (!changed) return std::nullopt;
  notice_.clear();
  last_ = {key, place};
  return value;
}

void Fields::draw_complaint() {
  if (!last_.complaint) last_.complaint = notice_.words();
  const auto field = std::exchange(last_.place, std::nullopt);
  if (!field || !notice_.is_refusal() || last_.complaint != notice_.words()) {
    last_ = {};
    return;
  }
  const std::string rows = wrapped(as_sentence(*last_.complaint), 228);
  const Point size = tag_size(rows);
  // Above it, since a tooltip comes below.
  const bool fits_above = field->min.y > size.y + 4;
  const Point corner{std::round(field->max.x - size.x),
                     fits_above ? field->min.y - size.y - 4 : field->max.y + 4};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRect(vec(field->min), vec(field->max), packed(shade::warning), 5, 0, 1.5F);
  draw_tag(list, corner, rows, shade::warning, shade::field);
}

}  // namespace linepick::ui
