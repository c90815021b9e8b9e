#include <linepick/io/svg/xml/escaping.hpp>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

constexpr bool is_tab_or_line_break(char32_t c) {
  return c == '\t' || c == '\n' || c == '\r';
}

}  // namespace

bool fits_xml(std::string_view text) {
  while (!text.empty()) {
    if (!is_xml_character(take_character(text))) return false;
  }
  return true;
}

std::string escaped(std::string_view text, const Escaping& how) {
  // Most values are numbers, whose characters are all in this range and are copied at once.
  const auto is_safe = [](char c) { return c >= '(' && c <= ';'; };
  std::string safe(text.begin(), std::ranges::find_if_not(text, is_safe));
  text.remove_prefix(safe.size());
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool is_markup =
        c == '&' || c == '<' || c == '>' || c == static_cast<char32_t>(how.quote);
    if (!is_xml_character(c)) {
      safe += '?';
    } else if (is_markup || (is_tab_or_line_break(c) && !how.keeps_line_breaks) ||
               (c > 127 && how.to_ascii)) {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      c < 128 ? safe += static_cast<char>(c) : safe += to_utf8(c);
    }
  }
  return safe;
}

}  // namespace linepick::svg
