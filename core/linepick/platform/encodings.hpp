// Converts text between UTF-8 and any encoding that the system's iconv knows.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linepick {

// Returns the bytes as UTF-8, or nothing if they are not valid or the encoding is unknown.
std::optional<std::string> decode(std::string_view bytes, const std::string& encoding);
// Returns UTF-8 text in that encoding, or nothing if it is unknown or lacks one of the characters.
std::optional<std::string> encode(std::string_view text, const std::string& encoding);

}  // namespace linepick
