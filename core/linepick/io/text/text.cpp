#include <linepick/io/text/text.hpp>

#include <array>
#include <charconv>
#include <locale>

#include <fmt/core.h>

#include <linepick/model/limits.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick {
namespace {

using Names = std::array<std::string_view, 3>;
// These are in the order of the enums Cap and Join.
constexpr Names cap_names{"butt", "round", "square"};
constexpr Names join_names{"miter", "round", "bevel"};

template <class Enum>
std::optional<Enum> enum_named(const Names& names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (same_ignoring_case(names[i], name)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

const auto& utf8() {
  return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
}

}  // namespace

bool is_comment(std::string_view cell) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const bool is_error =
      cell.size() > 2 && is_capital(cell[1]) && std::ranges::all_of(cell.substr(1), [&](char c) {
        return is_capital(c) || std::string_view("/0!?").find(c) != std::string_view::npos;
      });
  return cell.starts_with('#') && !is_error;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

bool same_ignoring_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

void check_is_text(std::string_view bytes) {
  if (trim(without_byte_order_mark(bytes)).empty()) throw Error("the file is empty");
  if (bytes.substr(0, 1024).find('\0') == std::string_view::npos) return;
  throw Error("line 1: this is not UTF-8 text (it may be UTF-16); save it as UTF-8");
}

std::optional<double> take_any_number(std::string_view& text) {
  const bool plus = text.starts_with('+') && !text.starts_with("+-");
  const char* const first = text.data() + (plus ? 1 : 0);
  double value = 0;
  const auto [last, failure] = std::from_chars(first, text.data() + text.size(), value);
  if (failure == std::errc::invalid_argument) return std::nullopt;

  const std::string_view rest = text.substr(static_cast<std::size_t>(last - text.data()));
  if (failure == std::errc::result_out_of_range) {
    // Underflow gives 0. Overflow gives infinity, which is rejected below.
    const bool tiny = to_lower({first, last}).find("e-") != std::string::npos;
    value = tiny ? 0 : infinity;
  } else if (!std::isfinite(value) && !rest.empty() && is_letter(rest.front())) {
    return std::nullopt;  // a word that only starts with "inf" or "nan"
  }
  if (!std::isfinite(value)) check_number(value);
  text = rest;
  return value;
}

std::optional<double> parse_number(std::string_view text) {
  text = trim(text);
  const auto value = take_number(text);
  if (!value || !text.empty()) return std::nullopt;
  return *value;  // NOLINT(bugprone-optional-value-conversion): a whole copy would stall
}

std::string format_decimal(double value, int places) {
  std::string text = fmt::format("{:.{}f}", value, places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

char32_t take_character(std::string_view& text) {
  if (const auto byte = static_cast<unsigned char>(text.front()); byte < 128) {
    text.remove_prefix(1);
    return byte;
  }
  std::mbstate_t state{};
  char32_t character = 0;
  char32_t* written = nullptr;
  const char8_t* read = nullptr;
  const auto* const first = reinterpret_cast<const char8_t*>(text.data());
  utf8().in(state, first, first + text.size(), read, &character, &character + 1, written);
  text.remove_prefix(static_cast<std::size_t>(std::max<std::ptrdiff_t>(read - first, 1)));
  return character;
}

std::string to_utf8(char32_t character) {
  std::mbstate_t state{};
  std::array<char8_t, 4> bytes{};
  char8_t* written = nullptr;
  const char32_t* read = nullptr;
  utf8().out(state, &character, &character + 1, read, bytes.data(), bytes.data() + 4, written);
  return {bytes.data(), written};
}

std::string to_utf8(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) text += to_utf8(letter);
  return text;
}

std::u32string from_utf8(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += take_character(text);
  return letters;
}

std::string sanitize_name(std::string_view name, std::size_t enough, bool (*is_allowed)(char32_t)) {
  std::string plain;
  while (!name.empty() && plain.size() < enough) {
    const bool is_alphanumeric = is_letter(name.front()) || is_digit(name.front());
    const char32_t character = take_character(name);
    plain += is_alphanumeric || is_allowed(character) ? to_utf8(character) : "_";
  }
  return plain;
}

std::string percent_encoded(std::string_view name) {
  std::string encoded;
  for (const char c : name) {
    const bool plain = is_letter(c) || is_digit(c);
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string name(take_until(text, '%'));
  while (!text.empty()) {
    const std::string_view piece = take_until(text, '%');
    const std::string_view digits = piece.substr(0, 2);
    unsigned char byte = '?';
    std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
    (name += static_cast<char>(byte)) += piece.substr(digits.size());
  }
  return name;
}

std::string extract_base64(std::string_view text) {
  if (trim(text).starts_with("data:")) take_until(text, ',');
  std::string base64;
  base64.reserve(text.size());
  for (const char c : text) {
    if (is_space(c)) continue;
    if (!is_letter(c) && !is_digit(c) && c != '+' && c != '/' && c != '=') return "";
    base64 += c;
  }
  return base64;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown(text.substr(0, longest));
  const bool readable = decode(shown, "UTF-8").has_value();
  for (char& c : shown) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || (byte > '~' && !readable)) c = '?';
  }
  return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

std::string_view name_of(Cap cap) {
  return cap_names[static_cast<std::size_t>(cap)];
}
std::string_view name_of(Join join) {
  return join_names[static_cast<std::size_t>(join)];
}
std::optional<Cap> cap_named(std::string_view name) {
  return enum_named<Cap>(cap_names, name);
}
std::optional<Join> join_named(std::string_view name) {
  return enum_named<Join>(join_names, name);
}

}  // namespace linepick
