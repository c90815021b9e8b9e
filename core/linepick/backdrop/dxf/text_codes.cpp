#include <linepick/backdrop/dxf/text_codes.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::dxf::backdrop {
namespace {

// The rest of a longer text is left out.
constexpr std::size_t most_letters = 100'000;

bool fits_in_xml(char32_t c) {
  return c >= ' ' && (c < 0x7F || c > 0x9F) && (c < 0xD800 || c > 0xDFFF) && c != 0xFFFE &&
         c != 0xFFFF;
}

// Returns a rough advance width for a sans-serif font.
double width_in_ems(char32_t c) {
  const auto among = [c](std::u32string_view some) {
    return some.find(c) != std::u32string_view::npos;
  };
  if (among(U" !'(),-./:;IJ[]fijl|\u00A0")) return 0.31;
  if (among(U"\"rt")) return 0.41;
  if (among(U"%@MWmw")) return 0.9;
  if (among(U"DGHNOQU")) return 0.76;
  if (c >= 0x2E80) return 1;  // Chinese, Japanese and Korean
  return c >= 'A' && c <= 'Z' ? 0.65 : 0.61;
}

class CodeReader {
 public:
  CodeReader(std::string_view text, const Font& font, bool is_mtext)
      : rest_(text), first_font_(font), font_(font), is_mtext_(is_mtext) {}

  Letters read() && {
    while (!rest_.empty() && letters_.size() < most_letters) {
      if (take("%%")) {
        percent_code();
      } else if (take("^")) {
        caret_code();
      } else if (!is_mtext_ || !formatting()) {
        add(take_character(rest_));
      }
    }
    return std::move(letters_);
  }

 private:
  bool take(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }

  void add(char32_t c) {
    if (c == '\t') {
      letters_.insert(letters_.end(), 4, {' ', font_});
    } else if (fits_in_xml(c) || (c == '\n' && is_mtext_)) {
      letters_.push_back({c, font_});
    }
  }

  void add_all(std::string_view text) {
    while (!text.empty() && letters_.size() < most_letters) add(take_character(text));
  }

  // %%nnn is the character with that decimal code. A letter gives a symbol or toggles a decoration.
  void percent_code() {
    if (rest_.size() >= 3 && std::ranges::all_of(rest_.substr(0, 3), is_digit)) {
      add(static_cast<char32_t>(*parse_number(rest_.substr(0, 3))));
      return rest_.remove_prefix(3);
    }
    switch (rest_.empty() ? ' ' : to_lower(rest_.front())) {
      case 'c': add(U'Ø'); break;
      case 'd': add(U'°'); break;
      case 'p': add(U'±'); break;
      case '%': add('%'); break;
      case 'u': font_.underlined = !font_.underlined; break;
      case 'o': font_.overlined = !font_.overlined; break;
      case 'k': font_.struck = !font_.struck; break;
      default: return add_all("%%");
    }
    rest_.remove_prefix(1);
  }

  // ^J stands for the control character Ctrl+J, and so on. A literal caret is followed by a space.
  void caret_code() {
    if (take(" ") || rest_.empty() || rest_.front() < '@' || rest_.front() > '_') return add('^');
    add(take_character(rest_) - U'@');
  }

  // Reads a brace or a backslash code, and returns whether there was one.
  bool formatting() {
    if (take("{")) {
      if (outer_fonts_.size() < most_letters) outer_fonts_.push_back(font_);
    } else if (take("}")) {
      if (outer_fonts_.empty()) return true;
      font_ = outer_fonts_.back();
      outer_fonts_.pop_back();
    } else if (rest_.size() > 1 && take("\\")) {
      backslash_code(take_character(rest_));
    } else {
      return false;
    }
    return true;
  }

  // \P, \N and \X end a paragraph, a column and a dimension's first line. The font (\F, \f), the
  // vertical alignment (\A), the slant (\Q) and the tracking (\T) are read and ignored.
  void backslash_code(char32_t code) {
    const auto value = [this] { return take_until(rest_, ';'); };
    switch (code) {
      case 'P':
      case 'N':
      case 'X': add('\n'); break;
      case '~': add(U'\u00A0'); break;
      case 'L':
      case 'l': font_.underlined = code == 'L'; break;
      case 'O':
      case 'o': font_.overlined = code == 'O'; break;
      case 'K':
      case 'k': font_.struck = code == 'K'; break;
      case 'H': resize(font_.height); break;
      case 'W': resize(font_.width_factor); break;
      case 'C':
      case 'c': recolor(code == 'C'); break;
      case 'S': stack(value()); break;
      case 'p': align(value()); break;
      case 'F':
      case 'f': value(); break;
      case 'A':
      case 'Q':
      case 'T': take_amount(); break;
      case '\\':
      case '{':
      case '}': add(code); break;
      default: add('\\'); add(code);
    }
  }

  // Reads the number of a code such as "\H2.5;". With an x, as in "\H0.7x;", it is a multiple of
  // `before`. The semicolon may be missing.
  double take_amount(double before = 1) {
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("+-.0123456789"));
    rest_.remove_prefix(digits.size());
    const double amount = parse_number(digits).value_or(0) * (take("x") ? before : 1);
    take(";");
    return amount;
  }

  void resize(double& size) {
    if (const double amount = take_amount(size); amount > 0) size = amount;
  }

  void recolor(bool by_index) {
    const auto number = static_cast<int>(std::clamp(take_amount(), 0.0, double{0xFFFFFF}));
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(number >> shift); };
    Color color = first_font_.color;
    // A true colour has its red in the lowest byte here, unlike in group 420.
    if (!by_index) color = {byte(0), byte(8), byte(16)};
    if (by_index && number >= 1 && number <= 255) color = indexed_color(number);
    font_.color = with_alpha(color, first_font_.color.alpha);
  }

  // Sets a stacked fraction or tolerance on one line. A superscript or a subscript has one part.
  void stack(std::string_view parts) {
    const std::size_t bar = std::min(parts.find_first_of("/#^"), parts.size());
    const std::string_view upper = trim(parts.substr(0, bar));
    const std::string_view lower = trim(parts.substr(std::min(bar + 1, parts.size())));
    const bool has_both = !upper.empty() && !lower.empty();
    // One and a half must not read as 11/2.
    const char32_t before = letters_.empty() ? U' ' : letters_.back().character;
    if (has_both && before >= '0' && before <= '9') add(U'\u00A0');
    add_all(upper);
    if (has_both) add('/');
    add_all(lower);
  }

  // Finds the alignment among a paragraph's indents and tab stops, as in "\pxi-3,l3,qc;".
  void align(std::string_view settings) {
    take_until(settings, 'q');
    if (settings.starts_with('*')) font_.align.reset();
    if (settings.starts_with('l')) font_.align = Align::left;
    if (settings.starts_with('c')) font_.align = Align::centre;
    if (settings.starts_with('r')) font_.align = Align::right;
  }

  std::string_view rest_;
  Font first_font_;
  Font font_;
  bool is_mtext_;
  std::vector<Font> outer_fonts_;
  Letters letters_;
};

}  // namespace

Letters letters_of_text(std::string_view text, const Font& font) {
  return CodeReader(text, font, false).read();
}

Letters letters_of_mtext(std::string_view text, const Font& font) {
  return CodeReader(text, font, true).read();
}

double width_of(std::span<const Letter> letters) {
  double width = 0;
  for (const Letter& letter : letters) width += width_in_ems(letter.character) * letter.font.height;
  return width / cap_height_in_ems;
}

double height_of(std::span<const Letter> letters) {
  double height = 0;
  for (const Letter& letter : letters) height = std::max(height, letter.font.height);
  return height;
}

}  // namespace linepick::dxf::backdrop
