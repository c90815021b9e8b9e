#include "ui/text/text_support.hpp"

#include <algorithm>

#include <linepick/io/text/text.hpp>

namespace linepick::ui {
namespace {

// The icons begin where these end.
constexpr char32_t first_placeholder = 0xE000;
constexpr std::size_t most_placeholders = 0x1000;

// Past the last placeholder for any other character.
std::size_t number_of(char32_t character) {
  return character - first_placeholder;
}

template <class Replace>
std::string each_character(std::string_view text, Replace replace) {
  std::string replaced;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    replaced += replace(character, std::string(before.substr(0, before.size() - text.size())));
  }
  return replaced;
}

}  // namespace

std::string Placeholders::for_a_field(std::string_view text) {
  return each_character(text, [this](char32_t character, const std::string& bytes) {
    const bool is_a_surrogate = character >= 0xD800 && character < first_placeholder;
    if (character != 0 && character <= 0xFFFF && !is_a_surrogate &&
        number_of(character) >= most_placeholders)
      return bytes;
    const auto number =
        static_cast<std::size_t>(std::ranges::find(originals_, bytes) - originals_.begin());
    if (number == most_placeholders) return bytes;
    if (number == originals_.size()) originals_.push_back(bytes);
    return to_utf8(first_placeholder + static_cast<char32_t>(number));
  });
}

std::string Placeholders::from_a_field(std::string_view text) const {
  return each_character(text, [this](char32_t character, const std::string& bytes) {
    return number_of(character) < originals_.size() ? originals_[number_of(character)] : bytes;
  });
}

}  // namespace linepick::ui
