// Base64 (RFC 4648), in which drawing files store their pictures.
#pragma once

#include <string>
#include <string_view>

namespace linepick {

std::string to_base64(std::string_view bytes);
// Stops at the first character that is not a digit of base64, such as the padding.
std::string from_base64(std::string_view text);

}  // namespace linepick
