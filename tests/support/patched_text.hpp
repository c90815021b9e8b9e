// Helpers that run steps on a file's text, save it in place, and return the result in a form that
// is short enough to compare.
#pragma once

#include <gmock/gmock.h>

#include "support/dxf_text.hpp"
#include "support/saving_in_place.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {

inline constexpr std::string_view own_prefix = R"( xmlns:linepick="urn:linepick:svg")";

// Returns the body of the saved SVG, without the declarations of our namespace prefix.
inline std::string svg_after(std::string_view body, const std::vector<std::string>& steps) {
  std::string text = saved_in_place(svg_file(body), steps).bytes;
  for (std::size_t at = 0; (at = text.find(own_prefix)) != std::string::npos;)
    text.erase(at, own_prefix.size());
  const std::size_t begin = text.find('>') + 1;
  return text.substr(begin, text.size() - begin - std::string_view("</svg>").size());
}

inline const std::string of_2004 = "9 $ACADVER 1 AC1018 9 $INSUNITS 70 4 9 $HANDSEED 5 100";
inline const std::string of_r12 = "9 $ACADVER 1 AC1009 9 $INSUNITS 70 4";

inline std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

inline std::string dxf_after(const std::string& file, const std::vector<std::string>& steps) {
  return on_one_line(saved_in_place(file, steps).bytes);
}

inline void expect_entities(const std::string& before, const std::vector<std::string>& steps,
                            const std::string& after, const std::string& header = of_2004) {
  EXPECT_EQ(dxf_after(dxf_file(before, "", "", header), steps),
            on_one_line(dxf_file(after, "", "", header)));
}

}  // namespace linepick::test
