#include <linepick/text/graphemes.hpp>

#include <algorithm>

#include <hb.h>

namespace linepick {
namespace {

constexpr char32_t first_combining_mark = 0x300;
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

}  // namespace

std::size_t end_of_grapheme(std::u32string_view letters, std::size_t first) {
  const auto continues = [&](std::size_t i) {
    return extends_a_grapheme(letters[i]) ||
           (letters[i - 1] == zero_width_joiner &&
            category_of(letters[i]) == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL);
  };
  constexpr std::size_t longest = 32;  // no real one comes near this
  const std::size_t limit = std::min(letters.size(), first + longest);
  std::size_t last = first + 1;
  while (last < limit && letters[first] != '\n' && continues(last)) ++last;
  return last;
}

bool is_a_format_character(char32_t character) {
  const bool selects_a_variant = (character >= 0xFE00 && character <= 0xFE0F) ||
                                 (character >= 0xE0100 && character <= 0xE01EF);
  return selects_a_variant || category_of(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

}  // namespace linepick
