// The names of layers and blocks.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linepick::dxf {

// What iconv calls the code page that $DWGCODEPAGE names.
std::string encoding_of(std::string_view code_page);
// As UTF-8, with its \U+ and \M+ escapes resolved. Absent if it is not in that encoding.
std::optional<std::string> decode_name(std::string_view name, const std::string& encoding);
// The other way, with a \U+ escape for each character that the encoding lacks.
std::string encode_name(std::string_view name, const std::string& encoding);

// Names that differ only in letter case are the same name.
std::string case_folded(std::string_view name);
// CAD programs rely on these two layers, so their records are never renamed or deleted.
constexpr bool is_reserved_layer(std::string_view folded_name) {
  return folded_name == "0" || folded_name == "defpoints";
}
// With what DXF forbids replaced, and short enough to take a number after it.
std::string legal_name(std::string_view name);

}  // namespace linepick::dxf
