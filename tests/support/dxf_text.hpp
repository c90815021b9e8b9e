// DXF for tests, written on one line: "0 LINE 10 0 20 0 11 5 21 5".
#pragma once

#include <algorithm>
#include <string>

namespace linepick::test {

inline std::string dxf_file(const std::string& entities, const std::string& blocks = "",
                            const std::string& tables = "", const std::string& header = "",
                            const std::string& objects = "") {
  std::string text =
      "0 SECTION 2 HEADER " + header + " 0 ENDSEC 0 SECTION 2 TABLES " + tables +
      " 0 ENDSEC 0 SECTION 2 BLOCKS " + blocks + " 0 ENDSEC 0 SECTION 2 ENTITIES " + entities +
      (objects.empty() ? "" : " 0 ENDSEC 0 SECTION 2 OBJECTS " + objects) + " 0 ENDSEC 0 EOF ";
  std::ranges::replace(text, ' ', '\n');
  text.erase(
      std::unique(text.begin(), text.end(), [](char a, char b) { return a == '\n' && b == '\n'; }),
      text.end());
  return text;
}

}  // namespace linepick::test
