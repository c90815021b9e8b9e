#include <linepick/text/script_runs.hpp>

#include <algorithm>

#include <fribidi.h>

#include <linepick/text/graphemes.hpp>

namespace linepick {
namespace {

constexpr char32_t first_right_to_left_letter = 0x590;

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
  // FriBidi takes quadratic time over brackets and isolates, so a very long line treats those as
  // any other punctuation.
  constexpr std::size_t longest_exact_line = 500;
  if (line.size() <= longest_exact_line) {
    fribidi_get_bracket_types(letters.data(), count, types.data(), brackets.data());
  } else {
    std::ranges::replace_if(
        types, [](FriBidiCharType type) { return FRIBIDI_IS_ISOLATE(type) != 0; }, FRIBIDI_TYPE_ON);
  }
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

}  // namespace linepick
