#include <linepick/text/script_runs.hpp>

#include <algorithm>

#include <fribidi.h>

namespace linepick {
namespace {

constexpr char32_t first_combining_mark = 0x300;
constexpr char32_t first_right_to_left_letter = 0x590;
constexpr char32_t zero_width_non_joiner = 0x200C;
constexpr char32_t zero_width_joiner = 0x200D;

hb_unicode_general_category_t category_of(char32_t character) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

bool extends_a_grapheme(char32_t character) {
  if (character < first_combining_mark) return false;
  const bool is_a_skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
  const hb_unicode_general_category_t category = category_of(character);
  return is_a_skin_tone || character == zero_width_joiner || character == zero_width_non_joiner ||
         category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

// Returns nothing if they are all 0.
std::vector<FriBidiLevel> embedding_levels(std::u32string_view line, bool is_right_to_left) {
  if (!is_right_to_left && std::ranges::max(line) < first_right_to_left_letter) return {};
  const std::vector<FriBidiChar> letters(line.begin(), line.end());
  const auto count = static_cast<FriBidiStrIndex>(line.size());
  std::vector<FriBidiCharType> types(line.size());
  std::vector<FriBidiBracketType> brackets(line.size());
  std::vector<FriBidiLevel> levels(line.size());
  FriBidiParType direction = is_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  fribidi_get_bidi_types(letters.data(), count, types.data());
  // FriBidi takes quadratic time to pair brackets, so those of a very long line are not paired.
  constexpr std::size_t longest_with_brackets = 2000;
  if (line.size() <= longest_with_brackets)
    fribidi_get_bracket_types(letters.data(), count, types.data(), brackets.data());
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                          levels.data()) == 0)
    levels.clear();
  return levels;
}

// This is rule L2: from the highest level down, each sequence at that level or above is reversed.
void put_in_visual_order(std::vector<ScriptRun>& runs) {
  for (int level = std::ranges::max(runs, {}, &ScriptRun::level).level; level > 0; --level) {
    const auto is_inside = [&](const ScriptRun& run) { return run.level >= level; };
    for (auto last = runs.begin(); last != runs.end();) {
      const auto first = std::find_if(last, runs.end(), is_inside);
      last = std::find_if_not(first, runs.end(), is_inside);
      std::reverse(first, last);
    }
  }
}

}  // namespace

std::vector<ScriptRun> find_script_runs(std::u32string_view line, bool is_right_to_left) {
  std::vector<ScriptRun> runs;
  if (line.empty()) return runs;
  const std::vector<FriBidiLevel> levels = embedding_levels(line, is_right_to_left);
  hb_unicode_funcs_t* const unicode = hb_unicode_funcs_get_default();
  for (std::size_t i = 0; i < line.size(); i = runs.back().last) {
    const int level = levels.empty() ? 0 : levels[i];
    hb_script_t script = hb_unicode_script(unicode, line[i]);
    if (script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) script = HB_SCRIPT_COMMON;
    const auto can_join = [&](const ScriptRun& run) {
      return run.level == level &&
             (script == run.script || script == HB_SCRIPT_COMMON || run.script == HB_SCRIPT_COMMON);
    };
    if (runs.empty() || !can_join(runs.back())) runs.push_back({i, i, level});
    if (script != HB_SCRIPT_COMMON) runs.back().script = script;
    runs.back().last = end_of_grapheme(line, i);
  }
  put_in_visual_order(runs);
  return runs;
}

std::size_t end_of_grapheme(std::u32string_view letters, std::size_t first) {
  const auto continues = [&](std::size_t i) {
    return extends_a_grapheme(letters[i]) ||
           (letters[i - 1] == zero_width_joiner &&
            category_of(letters[i]) == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL);
  };
  std::size_t last = first + 1;
  while (last < letters.size() && letters[first] != '\n' && continues(last)) ++last;
  return last;
}

bool is_a_format_character(char32_t character) {
  const bool selects_a_variant = (character >= 0xFE00 && character <= 0xFE0F) ||
                                 (character >= 0xE0100 && character <= 0xE01EF);
  return selects_a_variant || category_of(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

}  // namespace linepick
