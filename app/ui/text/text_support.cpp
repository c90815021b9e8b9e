#include "ui/text/text_support.hpp"

#include <algorithm>

#include <linepick/io/text/text.hpp>

namespace linepick::ui {
namespace {

// The placeholders end at U+F000, where the icon font's characters begin.
constexpr char32_t first_placeholder = 0xE000;
constexpr std::size_t max_placeholders = 0x1000;

// Returns at least `max_placeholders` for a character that is not a placeholder.
std::size_t placeholder_index(char32_t character) {
  return character - first_placeholder;
}

// `replace` is given each character and its bytes, and returns the bytes to put in its place.
template <class Replace>
std::string replace_characters(std::string_view text, Replace replace) {
  std::string replaced;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    replaced += replace(character, std::string(before.substr(0, before.size() - text.size())));
  }
  return replaced;
}

}  // namespace

std::string Placeholders::encode(std::string_view text) {
  return replace_characters(text, [this](char32_t character, const std::string& bytes) {
    const bool is_a_surrogate = character >= 0xD800 && character < first_placeholder;
    // A byte that is not UTF-8 is read as 0. A character of the text that lies in the placeholders'
    // own range needs a placeholder too, or `decode` would mistake it for one.
    if (character != 0 && character <= 0xFFFF && !is_a_surrogate &&
        placeholder_index(character) >= max_placeholders)
      return bytes;
    const auto number =
        static_cast<std::size_t>(std::ranges::find(originals_, bytes) - originals_.begin());
    if (number == max_placeholders) return bytes;
    if (number == originals_.size()) originals_.push_back(bytes);
    return to_utf8(first_placeholder + static_cast<char32_t>(number));
  });
}

std::string Placeholders::decode(std::string_view text) const {
  return replace_characters(text, [this](char32_t character, const std::string& bytes) {
    return placeholder_index(character) < originals_.size()
               ? originals_[placeholder_index(character)]
               : bytes;
  });
}

}  // namespace linepick::ui
