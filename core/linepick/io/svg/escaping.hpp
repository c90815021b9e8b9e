// Any text, as the value of an attribute.
#pragma once

#include <string>
#include <string_view>

namespace linepick::svg {

struct Escaping {
  char quote = '"';
  bool to_ascii = false;
  // They are then read as spaces, which in a list of numbers is all the same.
  bool keeps_line_breaks = false;
};

// XML cannot hold most control characters.
bool fits_xml(std::string_view text);
// What XML cannot hold becomes a question mark.
std::string escaped(std::string_view text, const Escaping& how = {});

}  // namespace linepick::svg
