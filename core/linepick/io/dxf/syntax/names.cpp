#include <linepick/io/dxf/syntax/names.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <locale>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::dxf {
namespace {

constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;

std::string escape_for(char32_t c) {
  if (c <= 0xFFFF) return fmt::format("\\U+{:04X}", static_cast<int>(c));
  return escape_for(high_surrogates + ((c - 0x10000) >> 10)) +
         escape_for(low_surrogates + (c & 0x3FF));
}

std::optional<char32_t> four_hex_digits(std::string_view text) {
  std::uint16_t value = 0;
  const std::string_view digits = text.substr(0, 4);
  if (std::from_chars(digits.begin(), digits.end(), value, 16).ptr - digits.begin() != 4)
    return std::nullopt;
  return value;
}

// Decodes an escape at the start of the text, if there is one, and removes it. \U+XXXX is a Unicode
// character, and \M+nXXXX is two bytes in the nth Asian code page.
std::optional<std::string> take_escape(std::string_view& text) {
  constexpr std::array asian_pages{"CP932", "CP950", "CP949", "CP1361", "CP936"};
  const bool asian =
      text.starts_with("\\M+") && text.size() > 3 && text[3] >= '1' && text[3] <= '5';
  if (!asian && !text.starts_with("\\U+")) return std::nullopt;
  const std::size_t prefix = asian ? 4 : 3;
  const auto value = four_hex_digits(text.substr(prefix));
  if (!value) return std::nullopt;

  // A character above U+FFFF is written as its two UTF-16 surrogates.
  if (const std::string_view rest = text.substr(prefix + 4);
      !asian && *value >> 10 == high_surrogates >> 10 && rest.starts_with("\\U+")) {
    const char32_t low = four_hex_digits(rest.substr(3)).value_or(0);
    if (low >> 10 == low_surrogates >> 10) {
      text = rest.substr(7);
      return to_utf8(0x10000 + ((*value - high_surrogates) << 10) + (low - low_surrogates));
    }
  }
  const std::string bytes{static_cast<char>(*value >> 8), static_cast<char>(*value)};
  auto character =
      asian ? decode(bytes, asian_pages[static_cast<std::size_t>(text[3] - '1')]) : to_utf8(*value);
  if (character) text.remove_prefix(prefix + 4);
  return character;
}

}  // namespace

std::string encoding_of(std::string_view code_page) {
  const std::string name = to_lower(code_page);
  if (name.starts_with("ansi_")) return "CP" + name.substr(5);
  return name.starts_with("dos") ? "CP" + name.substr(3) : name;
}

std::optional<std::string> decode_name(std::string_view name, const std::string& encoding) {
  const bool ascii =
      std::ranges::all_of(name, [](char c) { return static_cast<unsigned char>(c) < 128; });
  const auto text = ascii ? std::string(name) : decode(name, encoding);
  if (!text) return std::nullopt;

  std::string plain;
  for (std::string_view rest = *text; !rest.empty();) {
    if (const auto character = take_escape(rest)) {
      plain += *character;
    } else {
      plain += rest.front();
      rest.remove_prefix(1);
    }
  }
  return plain;
}

std::string encode_name(std::string_view name, const std::string& encoding) {
  std::string bytes;
  while (!name.empty()) {
    const char32_t c = take_character(name);
    const auto own = c < 128 ? to_utf8(c) : encode(to_utf8(c), encoding);
    bytes += own ? *own : escape_for(c);
  }
  return bytes;
}

std::string case_folded(std::string_view name) {
  static const std::locale unicode("C.UTF-8");
  std::string lower;
  while (!name.empty()) {
    const std::string_view before = name;
    const auto character = static_cast<wchar_t>(take_character(name));
    lower += character == 0 ? std::string(before.substr(0, 1))
                            : to_utf8(static_cast<char32_t>(std::tolower(character, unicode)));
  }
  return lower;
}

std::string legal_name(std::string_view name) {
  constexpr std::u32string_view forbidden = U"<>/\\\":;?*|,=`";
  constexpr std::size_t longest = 240;  // bytes
  std::string legal;
  while (!name.empty() && legal.size() < longest) {
    const char32_t c = take_character(name);
    legal += c < ' ' || forbidden.find(c) != std::u32string_view::npos ? "_" : to_utf8(c);
  }
  return trim(legal).empty() ? "_" : std::string(trim(legal));
}

}  // namespace linepick::dxf
