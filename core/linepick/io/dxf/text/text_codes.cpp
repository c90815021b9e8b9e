#include <linepick/io/dxf/text/text_codes.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/text/styles.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::dxf {
namespace {

class CodeReader {
 public:
  CodeReader(std::string_view string, TextKind kind, const TextStyle& style)
      : string_(string), first_style_(style), style_(style), is_mtext_(kind == TextKind::mtext) {}

  DecodedText read() && {
    while (!rest_.empty()) {
      const std::size_t begin = string_.size() - rest_.size();
      if (take("%%")) {
        percent_code();
      } else if (take("^")) {
        caret_code();
      } else if (!is_mtext_ || !formatting()) {
        add(take_character(rest_));
      }
      decoded_.sources.resize(count_, {begin, string_.size() - rest_.size()});
    }
    if (decoded_.spans.empty()) decoded_.spans.push_back({U"", style_});
    return std::move(decoded_);
  }

 private:
  bool take(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }

  void add(char32_t c) {
    if (c == '\t') return add_all("    ");
    if (!is_a_text_letter(c) || (c == '\n' && !is_mtext_)) return;
    check_letters_in_a_text(++count_);
    std::vector<TextSpan>& spans = decoded_.spans;
    if (spans.empty() || spans.back().style != style_) spans.push_back({U"", style_});
    spans.back().letters += c;
  }

  void add_all(std::string_view text) {
    while (!text.empty()) add(take_character(text));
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
      case 'u': style_.is_underlined = !style_.is_underlined; break;
      case 'o': style_.is_overlined = !style_.is_overlined; break;
      case 'k': style_.is_struck = !style_.is_struck; break;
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
      if (outer_styles_.size() < max_nesting) outer_styles_.push_back(style_);
    } else if (take("}")) {
      if (outer_styles_.empty()) return true;
      style_ = outer_styles_.back();
      outer_styles_.pop_back();
    } else if (rest_.size() > 1 && take("\\")) {
      backslash_code(take_character(rest_));
    } else {
      return false;
    }
    return true;
  }

  // \P, \N and \X end a paragraph, a column and a dimension's first line. The vertical
  // alignment (\A) and the tracking (\T) are read and ignored.
  void backslash_code(char32_t code) {
    const auto value = [this] { return take_until(rest_, ';'); };
    switch (code) {
      case 'P':
      case 'N':
      case 'X': add('\n'); break;
      case '~': add(U'\u00A0'); break;
      case 'L':
      case 'l': style_.is_underlined = code == 'L'; break;
      case 'O':
      case 'o': style_.is_overlined = code == 'O'; break;
      case 'K':
      case 'k': style_.is_struck = code == 'K'; break;
      case 'H': resize(style_.size); break;
      case 'W': resize(style_.width_factor); break;
      case 'C':
      case 'c': recolor(code == 'C'); break;
      case 'S': stack(value()); break;
      case 'p': align(value()); break;
      case 'F':
      case 'f': choose_font(value()); break;
      case 'Q':
        style_.slant_degrees = std::clamp(std::remainder(take_amount(), 180), -85.0, 85.0);
        break;
      case 'A':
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
    style_.color = first_style_.color;
    // A true colour has its red in the lowest byte here, unlike in group 420.
    if (!by_index) style_.color = {byte(0), byte(8), byte(16)};
    if (by_index && number >= 1 && number <= 255) style_.color = indexed_color(number);
  }

  // It is as in "\fArial|b1|i0|c0|p34;", or names a font's file.
  void choose_font(std::string_view settings) {
    const std::string_view name = trim(take_until(settings, '|'));
    const bool is_a_file = name.size() > 4 && name[name.size() - 4] == '.';
    FontChoice font = is_a_file ? FontChoice::of_file(name)
                                : FontChoice{std::string(name == "sans-serif" ? "" : name)};
    while (!settings.empty()) {
      const std::string_view setting = take_until(settings, '|');
      font.is_bold = font.is_bold || setting == "b1";
      font.is_italic = font.is_italic || setting == "i1";
    }
    font.apply_to(style_);
  }

  // Sets a stacked fraction or tolerance on one line. A superscript or a subscript has one part.
  void stack(std::string_view parts) {
    const std::size_t bar = std::min(parts.find_first_of("/#^"), parts.size());
    const std::string_view upper = trim(parts.substr(0, bar));
    const std::string_view lower = trim(parts.substr(std::min(bar + 1, parts.size())));
    const bool has_both = !upper.empty() && !lower.empty();
    // One and a half must not read as 11/2.
    const char32_t before = count_ == 0 ? U' ' : decoded_.spans.back().letters.back();
    if (has_both && before >= '0' && before <= '9') add(U'\u00A0');
    add_all(upper);
    if (has_both) add('/');
    add_all(lower);
  }

  // Finds the alignment among a paragraph's indents and tab stops, as in "\pxi-3,l3,qc;".
  void align(std::string_view settings) {
    take_until(settings, 'q');
    if (settings.starts_with('*')) style_.align = first_style_.align;
    if (settings.starts_with('l')) style_.align = TextAlign::start;
    if (settings.starts_with('c')) style_.align = TextAlign::middle;
    if (settings.starts_with('r')) style_.align = TextAlign::end;
  }

  std::string_view string_;
  std::string_view rest_ = string_;
  TextStyle first_style_;
  TextStyle style_;
  bool is_mtext_;
  std::vector<TextStyle> outer_styles_;
  DecodedText decoded_;
  std::size_t count_ = 0;  // of the letters so far
};

// A per cent sign needs protecting only beside another, or at an end, where another may adjoin it.
std::string escaped_letters(std::u32string_view letters, TextKind kind, bool may_adjoin_a_code) {
  std::string string;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const char32_t c = letters[i];
    const auto is_near = [&](std::size_t other) {
      return other < letters.size() ? letters[other] == '%' : may_adjoin_a_code;
    };
    if (c == '%' && (is_near(i - 1) || is_near(i + 1))) {
      string += kind == TextKind::mtext ? "{%}" : "%%%";
    } else if (c == '^') {
      string += "^ ";
    } else if (c == '\n') {
      string += kind == TextKind::mtext ? "\\P" : " ";
    } else {
      if (kind == TextKind::mtext && (c == '\\' || c == '{' || c == '}')) string += '\\';
      string += to_utf8(c);
    }
  }
  return string;
}

bool is_nearly(double one, double other) {
  return std::abs(one - other) <= 1e-5 * std::max(std::abs(one), 1e-3);
}

// Returns the codes that lead from one style to another.
std::string codes_between(const TextStyle& from, const TextStyle& to, TextKind kind) {
  std::string codes;
  const auto toggle = [&](bool TextStyle::* line, char letter) {
    if (from.*line == to.*line) return;
    codes += kind == TextKind::text ? fmt::format("%%{}", to_lower(letter))
                                    : fmt::format("\\{}", to.*line ? letter : to_lower(letter));
  };
  toggle(&TextStyle::is_underlined, 'L');
  toggle(&TextStyle::is_overlined, 'O');
  toggle(&TextStyle::is_struck, 'K');
  if (kind == TextKind::text) {
    std::ranges::replace(codes, 'l', 'u');
    return codes;
  }

  if (FontChoice font = FontChoice::of(to); font != FontChoice::of(from)) {
    std::erase_if(font.family, [](char c) {
      return (c >= 0 && c < ' ') || std::string_view("\\{}|;%^").find(c) != std::string_view::npos;
    });
    codes += fmt::format("\\f{}|b{:d}|i{:d};", font.family.empty() ? "sans-serif" : font.family,
                         font.is_bold, font.is_italic);
  }
  if (!is_nearly(from.size, to.size))
    codes += fmt::format("\\H{}x;", format_decimal(to.size / from.size, 7));
  if (!is_nearly(from.width_factor, to.width_factor))
    codes += fmt::format("\\W{};", format_decimal(to.width_factor, 7));
  if (!is_nearly(from.slant_degrees, to.slant_degrees))
    codes += fmt::format("\\Q{};", format_decimal(to.slant_degrees, 7));
  if (from.align != to.align)
    codes += fmt::format("\\pxq{};", "lcr"[static_cast<std::size_t>(to.align)]);
  const auto opaque = [](const TextStyle& style) {
    return style.color ? std::optional(with_alpha(*style.color, 255)) : std::nullopt;
  };
  if (opaque(from) != opaque(to))
    codes += to.color ? fmt::format("\\c{};",
                                    to.color->red | to.color->green << 8 | to.color->blue << 16)
                      : "\\C256;";
  return codes;
}

}  // namespace

DecodedText decode_text(std::string_view string, TextKind kind, const TextStyle& style) {
  return CodeReader(string, kind, style).read();
}

std::string encode_text(std::span<const TextSpan> spans, TextKind kind, const TextStyle& style) {
  std::string string;
  const TextStyle* present = &style;
  for (const TextSpan& span : spans) {
    const std::string codes = codes_between(*std::exchange(present, &span.style), span.style, kind);
    string += codes + escaped_letters(span.letters, kind, spans.size() > 1 || !codes.empty());
  }
  return string;
}

// The letters that differ are replaced, and the result is decoded again to see if that was enough.
std::string reencode_text(std::string_view old, std::span<const TextSpan> spans, TextKind kind,
                          const TextStyle& style) {
  const DecodedText decoded = decode_text(old, kind, style);
  const std::u32string was = Text{decoded.spans}.letters();
  const std::u32string wanted = Text{{spans.begin(), spans.end()}}.letters();
  const std::size_t shorter = std::min(was.size(), wanted.size());
  std::size_t before = 0;
  std::size_t after = 0;
  while (before < shorter && was[before] == wanted[before]) ++before;
  while (before + after < shorter &&
         was[was.size() - 1 - after] == wanted[wanted.size() - 1 - after])
    ++after;

  std::string changed(old);
  for (std::size_t i = was.size() - after; i > before; --i) {
    const ByteRange source = decoded.sources[i - 1];
    if (i == before + 1 || source.begin != decoded.sources[i - 2].begin)
      changed.erase(source.begin, source.size());
  }
  const bool replaces = before + after < was.size();
  const std::size_t at = was.empty() ? 0
                                     : (replaces || before == 0 ? decoded.sources[before].begin
                                                                : decoded.sources[before - 1].end);
  changed.insert(at, escaped_letters(
                         std::u32string_view(wanted).substr(before, wanted.size() - before - after),
                         kind, /*may_adjoin_a_code=*/false));

  const std::string fresh = encode_text(spans, kind, style);
  return encode_text(decode_text(changed, kind, style).spans, kind, style) == fresh ? changed
                                                                                    : fresh;
}

}  // namespace linepick::dxf
