#include <linepick/io/csv/numbers.hpp>

#include <linepick/io/text/text.hpp>

namespace linepick::csv {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Replaces typographic spaces and the Swiss thousands apostrophe with a space, and the Unicode
// minus sign with a hyphen. Any other character outside ASCII becomes DEL, which no number
// contains.
std::string to_ascii_number(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (std::u32string_view(U"'\u00A0\u2009\u2019\u202F").find(c) != npos) {
      plain += ' ';
    } else {
      plain += c == U'\u2212' ? '-' : static_cast<char>(std::min(c, U'\x7F'));
    }
  }
  return std::string(trim(plain));
}

// Removes the thousands separators from an integer such as 12,345,678. Returns nothing if the
// groups are not of three digits or the separators differ.
std::optional<std::string> without_grouping(std::string_view whole) {
  const std::size_t first_mark = whole.find_first_of("., ");
  if (first_mark == npos) return std::string(whole);

  const std::size_t sign = whole.starts_with('-') || whole.starts_with('+') ? 1 : 0;
  if (first_mark == sign || first_mark > sign + 3 || whole[sign] == '0') return std::nullopt;
  std::string digits(whole.substr(0, first_mark));
  for (std::size_t at = first_mark; at < whole.size(); at += 4) {
    const std::string_view group = whole.substr(at + 1, 3);
    if (whole[at] != whole[first_mark] || group.size() != 3 ||
        !std::ranges::all_of(group, is_digit)) {
      return std::nullopt;
    }
    digits += group;
  }
  return digits;
}

}  // namespace

std::optional<CellNumber> parse_cell_number(std::string_view text) {
  const std::string plain = to_ascii_number(text);
  const auto all_grouped = without_grouping(plain);
  const auto as_whole = all_grouped ? parse_number(*all_grouped) : std::nullopt;

  // The last point or comma can be the decimal mark only if it occurs just once.
  const std::size_t last_mark = plain.find_last_of(".,");
  const bool has_decimals = last_mark != npos && plain.find(plain[last_mark]) == last_mark;
  if (!has_decimals) return as_whole ? std::optional(CellNumber{*as_whole}) : std::nullopt;

  const auto whole = without_grouping(std::string_view(plain).substr(0, last_mark));
  const auto value =
      whole ? parse_number(*whole + '.' + plain.substr(last_mark + 1)) : std::nullopt;
  if (!value) return std::nullopt;
  return CellNumber{*value, plain[last_mark], as_whole};
}

}  // namespace linepick::csv
