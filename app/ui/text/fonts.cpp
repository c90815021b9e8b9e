#include "ui/text/fonts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <linepick/io/text/text.hpp>

#include "resources.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float text_size = 16;
constexpr float icon_size = 14;
constexpr std::size_t max_fallback_characters = 2000;

// These pairs of first and last characters cover Latin, Greek, Cyrillic, Vietnamese, punctuation,
// currency, arrows and the minus sign.
constexpr std::array<ImWchar, 15> letter_ranges{0x20,   0x24F,  0x370,  0x52F,  0x1E00,
                                                0x1EFF, 0x2010, 0x2030, 0x20A0, 0x20BF,
                                                0x2190, 0x2193, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 3> icon_ranges{0xF000, 0xF2E0, 0};

bool needs_fallback_font(char32_t character) {
  // This range is the surrogates and the private use area, which holds the icons and placeholders.
  const bool is_reserved = character >= 0xD800 && character < 0xF900;
  const bool is_latin_or_control = character < letter_ranges[1];
  // ImGui's characters have only 16 bits.
  if (is_latin_or_control || character > 0xFFFF || is_reserved) return false;
  for (std::size_t first = 0; letter_ranges[first] != 0; first += 2) {
    if (character >= letter_ranges[first] && character <= letter_ranges[first + 1]) return false;
  }
  return true;
}

// A merged font adds its glyphs to the previous font. Any other becomes a new font in the atlas.
void add_font(std::string_view file, int face_index, float size, const ImWchar* ranges,
              bool merged) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.FontNo = static_cast<decltype(config.FontNo)>(face_index);
  config.MergeMode = merged;
  config.OversampleH = ranges == icon_ranges.data() ? 1 : 2;
  // A factor above 1 makes the glyphs slightly heavier.
  config.RasterizerMultiply = 1.15F;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                             static_cast<int>(file.size()), size, &config, ranges);
}

}  // namespace

void Fonts::note_text(std::string_view text) {
  while (!text.empty() && shown_.size() < max_fallback_characters) {
    const char32_t character = take_character(text);
    if (needs_fallback_font(character)) shown_.insert(static_cast<ImWchar>(character));
  }
}

bool Fonts::has_missing_glyphs() const {
  return !std::ranges::includes(loaded_, shown_);
}

void Fonts::update(float pixels_per_point) {
  const bool rescaled = std::exchange(pixels_per_point_, pixels_per_point) != pixels_per_point;
  if (rescaled || has_missing_glyphs()) {
    if (loaded_.size() + shown_.size() > max_fallback_characters) loaded_.clear();
    loaded_.merge(shown_);
    load();
  }
  shown_.clear();
}

void Fonts::load() {
  ImGui::GetIO().Fonts->Clear();
  // Each character becomes a range from itself to itself, and a 0 ends each font's list.
  ranges_.clear();
  for (const ImWchar character : loaded_) {
    if (const auto* face = system_.face_for(character))
      ranges_[face].insert(ranges_[face].end(), {character, character});
  }
  for (auto& [face, ranges] : ranges_) ranges.push_back(0);

  const auto size = [&](float points) {
    return compat::font_size_to_load(points, pixels_per_point_);
  };
  // Each fallback font is sized so that its em matches that of the text font.
  const float em = text_size / line_height_in_ems(resources::text_font(), 0).value_or(1);
  for (const std::string_view file : {resources::text_font(), resources::bold_font()}) {
    add_font(file, 0, size(text_size), letter_ranges.data(), /*merged=*/false);
    if (file.data() == resources::text_font().data())
      add_font(resources::icon_font(), 0, size(icon_size), icon_ranges.data(), /*merged=*/true);
    for (const auto& [face, ranges] : ranges_)
      add_font(face->file, face->face_index, size(em * face->line_height), ranges.data(),
               /*merged=*/true);
  }
  compat::fonts_loaded(pixels_per_point_);
}

ImFont* bold_font() {
  return ImGui::GetIO().Fonts->Fonts[1];  // `load` adds the regular font and then the bold one
}

}  // namespace linepick::ui
