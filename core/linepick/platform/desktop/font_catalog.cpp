#include <linepick/platform/desktop/font_catalog.hpp>

#include <algorithm>
#include <unordered_map>

#include <fontconfig/fontconfig.h>

namespace linepick {
namespace {

const FcChar8* as_fontconfig_text(const std::string& text) {
  return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::string text_property(const FcPattern* font, const char* name) {
  FcChar8* text = nullptr;
  FcPatternGetString(font, name, 0, &text);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

int integer_property(const FcPattern* font, const char* name) {
  int value = 0;
  FcPatternGetInteger(font, name, 0, &value);
  return value;
}

bool has_flag(const FcPattern* font, const char* name) {
  FcBool value = FcFalse;
  FcPatternGetBool(font, name, 0, &value);
  return value == FcTrue;
}

std::span<FcPattern*> fonts_in(const FcFontSet* set) {
  return set == nullptr ? std::span<FcPattern*>()
                        : std::span(set->fonts, static_cast<std::size_t>(set->nfont));
}

// Fontconfig binds the families that were asked for strongly, and so too their aliases with the
// same metrics. It binds its own fallbacks weakly.
std::vector<const FcChar8*> strong_families(const FcPattern* request) {
  std::vector<const FcChar8*> families;
  FcValue value{};
  FcValueBinding binding{};
  for (int i = 0; FcPatternGetWithBinding(request, FC_FAMILY, i, &value, &binding) == FcResultMatch;
       ++i) {
    if (binding != FcValueBindingWeak && value.type == FcTypeString) families.push_back(value.u.s);
  }
  return families;
}

bool is_in_any_family(const FcPattern* font, std::span<const FcChar8* const> families) {
  FcChar8* name = nullptr;
  for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; ++i) {
    const auto is_same = [&](const FcChar8* other) { return FcStrCmpIgnoreCase(name, other) == 0; };
    if (std::ranges::any_of(families, is_same)) return true;
  }
  return false;
}

}  // namespace

struct FontCatalog::Fontconfig {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(),
                                                               FcConfigDestroy};
  std::vector<const FcPattern*> fonts;  // `config` owns these
  std::unordered_map<const FcPattern*, std::size_t> numbers;
};

FontCatalog::FontCatalog() : fontconfig_(std::make_unique<Fontconfig>()) {
  if (!fontconfig_->config) return;
  for (const FcPattern* font : fonts_in(FcConfigGetFonts(fontconfig_->config.get(), FcSetSystem))) {
    // A variable font is also listed as its named instances, which are the ones that are used.
    if (!has_flag(font, FC_OUTLINE) || has_flag(font, FC_VARIABLE)) continue;
    fontconfig_->numbers[font] = fontconfig_->fonts.size();
    fontconfig_->fonts.push_back(font);
  }
}

FontCatalog::~FontCatalog() = default;

std::vector<FontMatch> FontCatalog::match(std::span<const std::string> families, int weight,
                                          bool is_italic) const {
  if (fontconfig_->fonts.empty()) return {};
  // The names are added as values and never parsed, so that none can name a file or a property.
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> request(FcPatternCreate(),
                                                                        FcPatternDestroy);
  for (const std::string& family : families)
    FcPatternAddString(request.get(), FC_FAMILY, as_fontconfig_text(family));
  FcPatternAddInteger(request.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
  FcPatternAddInteger(request.get(), FC_SLANT, is_italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcConfigSubstitute(fontconfig_->config.get(), request.get(), FcMatchPattern);
  FcDefaultSubstitute(request.get());
  FcResult ignored{};
  // The list is not trimmed of fonts that add no characters, since a better one may be damaged.
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted(
      FcFontSort(fontconfig_->config.get(), request.get(), FcFalse, nullptr, &ignored),
      FcFontSetDestroy);

  const std::vector<const FcChar8*> wanted = strong_families(request.get());
  std::vector<FontMatch> matches;
  for (const FcPattern* font : fonts_in(sorted.get())) {
    if (const auto found = fontconfig_->numbers.find(font); found != fontconfig_->numbers.end())
      matches.push_back({found->second, is_in_any_family(font, wanted)});
  }
  return matches;
}

FontFile FontCatalog::file_of(std::size_t font) const {
  const FcPattern* const pattern = fontconfig_->fonts[font];
  return {text_property(pattern, FC_FILE),
          static_cast<unsigned>(integer_property(pattern, FC_INDEX)),
          integer_property(pattern, FC_SLANT) != FC_SLANT_ROMAN};
}

bool FontCatalog::has_character(std::size_t font, char32_t character) const {
  FcCharSet* characters = nullptr;
  FcPatternGetCharSet(fontconfig_->fonts[font], FC_CHARSET, 0, &characters);
  return characters != nullptr && FcCharSetHasChar(characters, character) == FcTrue;
}

std::vector<std::string> FontCatalog::families() const {
  std::vector<std::string> names;
  for (const FcPattern* font : fontconfig_->fonts) names.push_back(text_property(font, FC_FAMILY));
  std::erase(names, "");
  std::ranges::sort(names, [](const std::string& one, const std::string& other) {
    return FcStrCmpIgnoreCase(as_fontconfig_text(one), as_fontconfig_text(other)) < 0;
  });
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

}  // namespace linepick
