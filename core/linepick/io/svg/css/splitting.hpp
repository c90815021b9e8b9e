// Takes pieces off the front of CSS text.
#pragma once

#include <algorithm>
#include <string_view>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {

// Skips any spaces, and takes what comes before the next one.
inline std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const auto size = std::ranges::find_if(text, is_space) - text.begin();
  const std::string_view word = text.substr(0, static_cast<std::size_t>(size));
  text.remove_prefix(word.size());
  return word;
}

// Works as `take_until` does, but ignores a separator that is inside quotes or brackets.
inline std::string_view take_outside_brackets(std::string_view& text, char separator) {
  int depth = 0;
  char quote = 0;
  std::size_t size = 0;
  for (; size < text.size(); ++size) {
    const char c = text[size];
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == separator && depth == 0) {
      break;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '(' || c == '{' || c == '[') {
      ++depth;
    } else if ((c == ')' || c == '}' || c == ']') && depth > 0) {
      --depth;
    }
  }
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(std::min(size + 1, text.size()));
  return taken;
}

}  // namespace linepick::svg
