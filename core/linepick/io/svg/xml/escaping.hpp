// Escapes any text so that it can be the value of an XML attribute.
#pragma once

#include <string>
#include <string_view>

namespace linepick::svg {

struct Escaping {
  char quote = '"';       // the one that encloses the value
  bool to_ascii = false;  // characters outside ASCII become character references
  // Unescaped line breaks and tabs are read as spaces, which is harmless in a list of numbers.
  bool keeps_line_breaks = false;
};

// XML cannot hold most control characters, not even as character references.
constexpr bool is_xml_character(char32_t c) {
  return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < 0xD800) ||
         (c >= 0xE000 && c < 0xFFFE) || (c >= 0x10000 && c < 0x110000);
}
// Returns whether XML can hold every character of the text.
bool fits_xml(std::string_view text);
// A character that XML cannot hold becomes a question mark.
std::string escaped(std::string_view text, const Escaping& how = {});

}  // namespace linepick::svg
