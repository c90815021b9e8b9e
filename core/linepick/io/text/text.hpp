// Helpers for parsing and formatting the text in files. None depends on the locale, and "letter"
// and "case" refer only to ASCII. The `take_` functions consume what they parse from the front of a
// view.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}
constexpr bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_byte_order_mark(std::string_view text);
std::string to_lower(std::string_view text);
bool same_ignoring_case(std::string_view one, std::string_view other);

// Returns the text before the separator, or all of it if there is none. Consumes the separator too.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// Whether a CSV cell starts with # and is not a spreadsheet's error value, such as #N/A or #DIV/0!.
bool is_comment(std::string_view cell);

// Splits a text into lines, which may end in LF, CR LF or CR.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    // The first comparison only saves time: it rejects nearly every character by itself.
    const auto ends_a_line = [](char c) { return c <= '\r' && (c == '\n' || c == '\r'); };
    const std::string_view line(rest_.begin(),
                                std::find_if(rest_.begin(), rest_.end(), ends_a_line));
    rest_.remove_prefix(line.size());
    // `starts_with` would call memcmp for each line, which makes reading a DXF a fifth slower.
    const bool is_a_pair = rest_.size() >= 2 && rest_[0] == '\r' && rest_[1] == '\n';
    rest_.remove_prefix(is_a_pair ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++number_;
    return line;
  }
  // Returns the number of the line that `next` returned last, counting from 1.
  std::size_t number() const { return number_; }
  std::size_t bytes_left() const { return rest_.size(); }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

// Throws an Error if the file is empty, or has a NUL byte near its start, as UTF-16 text does.
void check_is_text(std::string_view bytes);

// The slow path of `take_number`. It also handles a leading + and numbers that are out of range.
std::optional<double> take_any_number(std::string_view& text);
// Returns nothing if the text does not start with a number. Throws an Error for one that is not
// finite. The common case is inline because GCC's code for returning an optional<double> from a
// call stalls the processor.
inline std::optional<double> take_number(std::string_view& text) {
  double value = 0;
  const auto [last, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (failure == std::errc{} && std::isfinite(value)) {
    text.remove_prefix(static_cast<std::size_t>(last - text.data()));
    return value;
  }
  const std::optional<double> unusual = take_any_number(text);
  if (!unusual) return std::nullopt;
  // Copying the optional, and not just its value, would bring that stall back.
  return *unusual;  // NOLINT(bugprone-optional-value-conversion)
}
// Returns nothing unless the whole text, apart from surrounding spaces, is one number.
std::optional<double> parse_number(std::string_view text);

// Formats a number in fixed notation without trailing zeros. `places` must be at least 1.
std::string format_decimal(double value, int places);

// Decodes one character of UTF-8 text, which must not be empty. An invalid byte gives 0.
char32_t take_character(std::string_view& text);
std::string to_utf8(char32_t character);
std::string to_utf8(std::u32string_view letters);
std::u32string from_utf8(std::string_view text);

// Replaces each character with _ unless it is an ASCII letter or digit or `is_allowed` accepts it.
// It stops once the result has at least `enough` bytes.
std::string sanitize_name(std::string_view name, std::size_t enough, bool (*is_allowed)(char32_t));

// Writes every byte that is not a letter or a digit as %XX.
std::string percent_encoded(std::string_view name);
std::string percent_decoded(std::string_view text);

// Returns the payload of a `data:` URL, or else the text itself, with white space removed. Returns
// "" if that is not base64.
std::string extract_base64(std::string_view text);

// Returns the text quoted, shortened and with unprintable bytes replaced, for an error message.
std::string excerpt(std::string_view text);

std::string_view name_of(Cap cap);
std::string_view name_of(Join join);
std::optional<Cap> cap_named(std::string_view name);
std::optional<Join> join_named(std::string_view name);

inline Error error_on_line(std::size_t line, std::string_view cause) {
  return Error("line " + std::to_string(line) + ": " + std::string(cause));
}

}  // namespace linepick
