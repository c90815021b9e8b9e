#include <linepick/text/installed_fonts.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <tuple>

#include <linepick/io/text/text.hpp>
#include <linepick/text/font_face.hpp>
#include <linepick/text/graphemes.hpp>

namespace linepick {
namespace {

// Matching takes milliseconds, so a file that names more fonts than this gets the default font for
// the others.
constexpr std::size_t most_font_requests = 1000;
constexpr std::size_t most_families_in_a_request = 32;
// HarfBuzz takes quadratic time over some sequences. Letters still join across the end of a run.
constexpr std::size_t longest_font_run = 500;

bool is_a_generic_family(std::string_view name) {
  constexpr std::array<std::string_view, 10> generic{
      "sans-serif", "sans",    "serif",     "monospace", "mono",
      "cursive",    "fantasy", "system-ui", "emoji",     "math"};
  return std::ranges::find(generic, to_lower(name)) != generic.end();
}

// The fonts for one list of families, weight and slant.
struct FallbackList {
  std::vector<FontMatch> matches;
  FontFace* first = nullptr;  // null only if no font at all can be read
  FontMetrics metrics;
  std::map<std::u32string, FontFace*, std::less<>> by_grapheme;  // for those that `first` lacks
};

class FontCache {
 public:
  const FontCatalog& catalog() const { return catalog_; }

  FallbackList& fonts_for(const TextStyle& style) {
    const int weight = (std::clamp(style.weight, 100, 900) + 50) / 100 * 100;
    const auto found = lists_.find(std::tie(style.fonts, weight, style.is_italic));
    if (found != lists_.end()) return found->second;
    std::vector<std::string> families = style.fonts;
    if (lists_.size() >= most_font_requests) families = {""};  // no family has this name
    const auto [entry, is_new] = lists_.try_emplace({families, weight, style.is_italic});
    if (is_new) entry->second = match(std::move(families), weight, style.is_italic);
    return entry->second;
  }

  FontFace* face_for(FallbackList& list, std::u32string_view grapheme) {
    const auto has = [&](char32_t letter) { return list.first->has_character(letter); };
    if (list.first == nullptr || std::ranges::all_of(grapheme, has)) return list.first;
    const auto found = list.by_grapheme.find(grapheme);
    if (found != list.by_grapheme.end()) return found->second;
    FontFace* face = first_with(list, grapheme);
    if (face == nullptr) face = first_with(list, grapheme.substr(0, 1));
    return list.by_grapheme[std::u32string(grapheme)] = face == nullptr ? list.first : face;
  }

 private:
  FontFace* open(std::size_t font) {
    const auto [entry, is_new] = faces_.try_emplace(font);
    if (is_new) entry->second = FontFace::open(catalog_.file_of(font));
    return entry->second.get();
  }

  FontFace* first_with(const FallbackList& list, std::u32string_view letters) {
    for (const FontMatch& match : list.matches) {
      const auto is_covered = [&](char32_t letter) {
        return is_a_format_character(letter) || catalog_.has_character(match.font, letter);
      };
      if (!std::ranges::all_of(letters, is_covered)) continue;
      if (FontFace* const face = open(match.font)) return face;
    }
    return nullptr;
  }

  FallbackList match(std::vector<std::string> families, int weight, bool is_italic) {
    if (families.empty()) families = {"sans-serif"};
    families.resize(std::min(families.size(), most_families_in_a_request));
    FallbackList list;
    list.matches = catalog_.match(families, weight, is_italic);
    list.metrics.is_substitute = true;
    for (const FontMatch& match : list.matches) {
      list.first = open(match.font);
      if (list.first == nullptr) continue;
      list.metrics = list.first->metrics();
      list.metrics.is_substitute =
          !match.is_wanted && std::ranges::none_of(families, is_a_generic_family);
      break;
    }
    return list;
  }

  FontCatalog catalog_;
  std::unordered_map<std::size_t, std::unique_ptr<FontFace>> faces_;  // null for a damaged one
  std::map<std::tuple<std::vector<std::string>, int, bool>, FallbackList, std::less<>> lists_;
};

// Part of a script run that has one style and one font.
struct FontRun {
  ScriptRun letters;
  const TextStyle* style;
  FontFace* face;
};

class InstalledFonts final : public Shaper {
 public:
  FontMetrics metrics_of(const TextStyle& style) const override {
    const std::scoped_lock lock(mutex_);
    return cache().fonts_for(style).metrics;
  }

  std::vector<ShapedGlyph> shape(std::u32string_view line, std::span<const TextStyle* const> styles,
                                 bool is_right_to_left) const override {
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(line.size());
    const std::scoped_lock lock(mutex_);
    for (const ScriptRun& script_run : find_script_runs(line, is_right_to_left)) {
      for (const auto& [letters, style, face] : split_by_font(line, styles, script_run)) {
        if (face != nullptr) face->shape(line, letters, *style, glyphs);
        for (std::size_t i = letters.first; face == nullptr && i < letters.last; ++i) {
          glyphs.push_back(missing_glyph(i));
          if (is_blank(line.substr(i, 1))) glyphs.back().outline = nullptr;
        }
      }
    }
    return glyphs;
  }

  std::vector<std::string> families() const {
    const std::scoped_lock lock(mutex_);
    return cache().catalog().families();
  }

 private:
  FontCache& cache() const { return cache_ ? *cache_ : cache_.emplace(); }

  // Returns the parts from left to right.
  std::vector<FontRun> split_by_font(std::u32string_view line,
                                     std::span<const TextStyle* const> styles,
                                     const ScriptRun& whole) const {
    std::vector<FontRun> runs;
    FallbackList* fonts = nullptr;
    for (std::size_t i = whole.first; i < whole.last; i = runs.back().letters.last) {
      const std::size_t last = end_of_grapheme(line, i);
      const bool has_same_style = !runs.empty() && runs.back().style == styles[i];
      if (!has_same_style) fonts = &cache().fonts_for(*styles[i]);
      // A space stays in the font of the word before it, which it was designed to go with.
      FontFace* const face = has_same_style && line[i] == ' ' && last == i + 1
                                 ? runs.back().face
                                 : cache().face_for(*fonts, line.substr(i, last - i));
      if (!has_same_style || face != runs.back().face ||
          i - runs.back().letters.first >= longest_font_run)
        runs.push_back({{i, i, whole.level, whole.script}, styles[i], face});
      runs.back().letters.last = last;
    }
    if (whole.is_right_to_left()) std::ranges::reverse(runs);
    return runs;
  }

  mutable std::mutex mutex_;
  mutable std::optional<FontCache> cache_;
};

const InstalledFonts& the_installed_fonts() {
  static const InstalledFonts fonts;
  return fonts;
}

}  // namespace

const Shaper& installed_fonts() {
  return the_installed_fonts();
}

std::vector<std::string> installed_font_families() {
  return the_installed_fonts().families();
}

}  // namespace linepick
