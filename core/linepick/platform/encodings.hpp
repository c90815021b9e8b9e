// Text in the encodings that the system knows.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linepick {

// As UTF-8. Absent if the bytes are not valid in that encoding, or iconv does not know it.
std::optional<std::string> decode(std::string_view bytes, const std::string& encoding);
// The other way. Absent if the encoding lacks one of the characters.
std::optional<std::string> encode(std::string_view text, const std::string& encoding);

}  // namespace linepick
