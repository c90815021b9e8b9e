// SVG for tests: a body inside a root that strokes in black.
#pragma once

#include <string>

#include <fmt/core.h>

namespace linepick::test {

inline std::string svg_file(std::string_view body, std::string_view root = "") {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" {} stroke="black" fill="none">{}</svg>)", root,
      body);
}

inline std::string svg_layer(std::string_view name, std::string_view inside,
                             std::string_view more = "") {
  return fmt::format("<g inkscape:groupmode='layer' inkscape:label='{}' {}>{}</g>", name, more,
                     inside);
}

// Two lines with a hair between them. The first has no bytes of its own to change.
inline constexpr std::string_view svg_with_an_entity =
    R"(<!DOCTYPE svg [<!ENTITY wall "<line x2='9' stroke='red'/>">]><svg id="a">&wall;<line x1='9.01' x2='20' stroke='red'/></svg>)";

}  // namespace linepick::test
