#include <linepick/io/text/base64.hpp>

#include <array>
#include <cstdint>

namespace linepick {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t not_a_digit = 255;

constexpr auto base64_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(not_a_digit);
  for (std::uint8_t value = 0; const char digit : base64_digits)
    values[static_cast<unsigned char>(digit)] = value++;
  return values;
}();

}  // namespace

// Both functions shift bits in at one width, and take them out at the other.

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  char* next = text.data();
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) *next++ = base64_digits[bits >> (count - 6) & 63];
  }
  if (count > 0) *next = base64_digits[bits << (6 - count) & 63];
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3 + 2, '\0');
  char* next = bytes.data();
  std::uint32_t bits = 0;
  int count = 0;
  for (const char digit : text) {
    const std::uint8_t value = base64_values[static_cast<unsigned char>(digit)];
    if (value == not_a_digit) break;
    bits = bits << 6 | value;
    count += 6;
    if (count >= 8) *next++ = static_cast<char>(bits >> (count -= 8));
  }
  bytes.resize(static_cast<std::size_t>(next - bytes.data()));
  return bytes;
}

}  // namespace linepick
