#include "ui/text/system_fonts.hpp"

#include <span>

#include <stb_truetype.h>

#include <linepick/model/error.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick::ui {

std::optional<float> line_height_in_ems(std::string_view font_file, int face_index) {
  const auto* const bytes = reinterpret_cast<const unsigned char*>(font_file.data());
  constexpr std::size_t shortest_header = 16;
  const int start =
      font_file.size() < shortest_header ? -1 : stbtt_GetFontOffsetForIndex(bytes, face_index);
  stbtt_fontinfo font;
  if (start < 0 || stbtt_InitFont(&font, bytes, start) == 0) return std::nullopt;
  return stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
}

const SystemFonts::Face* SystemFonts::face_for(char32_t character) {
  if (!config_) {
    config_.reset(FcInitLoadConfigAndFonts());
    FcPattern* const wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif"));
    FcConfigSubstitute(config_.get(), wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult ignored{};
    // The list is not trimmed of fonts that add no characters, because ImGui may be unable to read
    // the better font that has the same ones.
    fonts_.reset(FcFontSort(config_.get(), wanted, FcFalse, nullptr, &ignored));
    FcPatternDestroy(wanted);
  }
  if (!fonts_) return nullptr;
  for (FcPattern* font : std::span(fonts_->fonts, static_cast<std::size_t>(fonts_->nfont))) {
    FcCharSet* characters = nullptr;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse)
      continue;
    if (const Face* face = load_face(font)) return face;
  }
  return nullptr;
}

const SystemFonts::Face* SystemFonts::load_face(FcPattern* font) {
  const auto [entry, is_new] = faces_.try_emplace(font);
  std::optional<Face>& face = entry->second;
  FcChar8* path = nullptr;
  if (is_new && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const int face_index = index & 0xFFFF;  // the upper bits select a variable font's instance
    try {
      std::string file = read_bytes(reinterpret_cast<const char*>(path));
      if (const auto height = line_height_in_ems(file, face_index))
        face = {std::move(file), face_index, *height};
    } catch (const Error&) {
      return nullptr;
    }
  }
  return face ? &*face : nullptr;
}

}  // namespace linepick::ui
