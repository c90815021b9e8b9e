#include "ui/widgets/fields.hpp"

#include <utility>

namespace linepick::ui {

float field_width_for(const std::string& shown) {
  return ImGui::CalcTextSize(shown.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

std::optional<std::string> Fields::text(const char* id, const std::string& shown, float width,
                                        const char* hint) {
  const ImGuiID key = ImGui::GetID(id);
  const auto entry = pending_.find(key);
  std::string value = entry != pending_.end() ? entry->second.typed : shown;
  ImGui::SetNextItemWidth(width);
  text_input(id, value, hint);
  const Box box = last_item_box();
  if (key == submitted_.field) submitted_.box = box;

  if (ImGui::IsItemActive()) {
    pending_.try_emplace(key, PendingText{shown, value}).first->second.typed = value;
    return std::nullopt;
  }
  if (entry == pending_.end()) return std::nullopt;
  const bool changed = value != entry->second.before;
  pending_.erase(entry);
  if (!changed) return std::nullopt;
  notice_.clear();
  submitted_ = {key, box};
  return value;
}

void Fields::draw_error() {
  if (!submitted_.error) submitted_.error = notice_.message();
  const auto field = std::exchange(submitted_.box, std::nullopt);
  if (!field || !notice_.is_error() || submitted_.error != notice_.message()) {
    submitted_ = {};
    return;
  }
  const std::string rows = wrap_text(as_sentence(*submitted_.error), 228);
  const Point size = text_box_size(rows);
  // The message goes above the field if it can, because below the field a tooltip would cover it.
  const bool fits_above = field->min.y > size.y + 4;
  const Point corner{std::round(field->max.x - size.x),
                     fits_above ? field->min.y - size.y - 4 : field->max.y + 4};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRect(vec(field->min), vec(field->max), packed(shade::warning), 5, 0, 1.5F);
  draw_text_box(list, corner, rows, shade::warning, shade::field);
}

}  // namespace linepick::ui
