// Decodes, encodes and compares the names of layers, blocks and linetypes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linepick::dxf {

// Returns iconv's name for a value of $DWGCODEPAGE.
std::string encoding_of(std::string_view code_page);
// Converts to UTF-8, and resolves \U+ and \M+ escapes. Returns nothing if the bytes are not valid
// in that encoding.
std::optional<std::string> decode_name(std::string_view name, const std::string& encoding);
// Converts from UTF-8, with a \U+ escape for each character that the encoding lacks.
std::string encode_name(std::string_view name, const std::string& encoding);

// DXF ignores letter case in names, so they are compared and looked up in this form.
std::string case_folded(std::string_view name);
// CAD programs rely on these two layers, so their records are never renamed or deleted.
constexpr bool is_reserved_layer(std::string_view folded_name) {
  return folded_name == "0" || folded_name == "defpoints";
}
// Replaces the characters that DXF forbids, and shortens the name to leave room for a number.
std::string legal_name(std::string_view name);

}  // namespace linepick::dxf
