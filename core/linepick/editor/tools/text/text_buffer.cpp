#include <linepick/editor/tools/text/text_buffer.hpp>

#include <linepick/model/content/text.hpp>
#include <linepick/text/graphemes.hpp>

namespace linepick {

void TextBuffer::move_to(std::size_t place, bool extends) {
  caret_ = std::min(place, letters_.size());
  if (!extends) anchor_ = caret_;
}

void TextBuffer::select(IndexRange range) {
  move_to(range.first, /*extends=*/false);
  move_to(range.last, /*extends=*/true);
}

void TextBuffer::insert(std::u32string_view typed) {
  std::u32string kept(typed);
  std::ranges::replace(kept, U'\t', U' ');
  std::erase_if(kept, [](char32_t c) { return !is_a_text_letter(c); });
  const IndexRange replaced = selected();
  letters_.replace(replaced.first, replaced.size(), kept);
  move_to(replaced.first + kept.size(), /*extends=*/false);
}

std::size_t TextBuffer::next_letter(bool forwards) const {
  if (forwards) return caret_ < letters_.size() ? end_of_grapheme(letters_, caret_) : caret_;
  std::size_t start = 0;
  for (std::size_t next = 0; next < caret_; next = end_of_grapheme(letters_, next)) start = next;
  return start;
}

std::size_t TextBuffer::next_word(bool forwards) const {
  constexpr std::u32string_view spaces = U" \n";
  if (forwards)
    return std::min(letters_.find_first_of(spaces, letters_.find_first_not_of(spaces, caret_)),
                    letters_.size());
  const std::u32string_view before = std::u32string_view(letters_).substr(0, caret_);
  // Here and below, finding nothing gives `npos`, and adding 1 to that gives 0.
  return before.substr(0, before.find_last_not_of(spaces) + 1).find_last_of(spaces) + 1;
}

std::size_t TextBuffer::end_of_line(bool forwards) const {
  if (forwards) return std::min(letters_.find('\n', caret_), letters_.size());
  return std::u32string_view(letters_).substr(0, caret_).rfind('\n') + 1;
}

}  // namespace linepick
