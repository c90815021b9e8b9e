// It takes less than XML 1.0 allows, and never more. Whatever it is unsure of is left to expat,
// which also words every complaint.
#include <array>
#include <charconv>
#include <forward_list>
#include <utility>
#include <vector>

#include <linepick/io/svg/xml.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

struct NotPlain {};

void expect(bool is_plain) {
  if (!is_plain) throw NotPlain{};
}

class ByteSet {
 public:
  template <class Test>
  constexpr explicit ByteSet(Test test) {
    for (char c = 0; c < 127; ++c) has_[static_cast<std::uint8_t>(c)] = test(c);
  }
  bool operator()(char c) const { return has_[static_cast<std::uint8_t>(c)]; }

 private:
  std::array<bool, 256> has_{};
};

constexpr bool is_among(std::string_view some, char c) {
  return some.find(c) != std::string_view::npos;
}
constexpr ByteSet is_blank([](char c) { return is_among(" \t\r\n", c); });
constexpr ByteSet is_in_a_name([](char c) {
  return is_letter(c) || is_digit(c) || is_among("_:-.", c);
});
constexpr ByteSet is_in_a_public_id([](char c) {
  return is_letter(c) || is_digit(c) || is_among(" -+/.:", c);
});
// These stand for themselves.
constexpr ByteSet is_plain_in_a_value([](char c) { return c >= ' ' && !is_among("<&\"'", c); });
constexpr ByteSet is_plain_in_text([](char c) {
  return (c >= ' ' && !is_among("<&]", c)) || c == '\n' || c == '\t';
});

bool is_allowed_in_xml(char32_t c) {
  return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < 0xD800) ||
         (c >= 0xE000 && c < 0xFFFE) || (c >= 0x10000 && c < 0x110000);
}

// Of what is between & and ;.
char32_t referred_character(std::string_view name) {
  for (const auto& [known, character] :
       {std::pair{"lt", U'<'}, {"gt", U'>'}, {"amp", U'&'}, {"quot", U'"'}, {"apos", U'\''}}) {
    if (name == known) return character;
  }
  expect(name.starts_with('#'));
  const bool is_hex = name.starts_with("#x");
  const char* const end = name.data() + name.size();
  std::uint32_t number = 0;
  expect(std::from_chars(name.data() + (is_hex ? 2 : 1), end, number, is_hex ? 16 : 10).ptr == end);
  return number;
}

enum class Markup { value, text, literal };

// With its line ends, and any references, replaced.
std::string meaning_of(std::string_view raw, Markup markup) {
  expect(markup == Markup::literal ||
         raw.find(markup == Markup::value ? "<" : "]]>") == std::string_view::npos);
  std::string meaning;
  meaning.reserve(raw.size());
  while (!raw.empty()) {
    if (raw.starts_with("\r\n")) raw.remove_prefix(1);
    char32_t character = take_character(raw);
    if (character == '&' && markup != Markup::literal) {
      expect(raw.find(';') != std::string_view::npos);
      character = referred_character(take_until(raw, ';'));
    } else if (character == '\r' || character == '\n') {
      character = markup == Markup::value ? ' ' : '\n';
    } else if (character == '\t' && markup == Markup::value) {
      character = ' ';
    }
    expect(is_allowed_in_xml(character));
    if (character < 128) {
      meaning += static_cast<char>(character);
    } else {
      meaning += to_utf8(character);
    }
  }
  return meaning;
}

// What is left of the text. Each `take` gives up unless the thing is there.
struct Cursor {
  const char* at;
  const char* end;

  std::string_view rest() const { return {at, end}; }
  bool skip(std::string_view word) {
    const bool is_there = rest().starts_with(word);
    at += is_there ? word.size() : 0;
    return is_there;
  }
  std::string_view skip_all(const ByteSet& set) {
    const char* const first = at;
    at = std::find_if_not(at, end, std::cref(set));
    return {first, at};
  }
  bool skip_blanks() {
    const char* const first = at;
    while (at != end && is_blank(*at)) ++at;
    return at != first;
  }

  std::string_view take_name() {
    expect(at != end && (is_letter(*at) || *at == '_'));
    return skip_all(is_in_a_name);
  }
  char take_quote() {
    expect(at != end && (*at == '"' || *at == '\''));
    return *at++;
  }
  // And then `last` itself.
  std::string_view take_before(std::string_view last) {
    const std::size_t size = rest().find(last);
    expect(size != std::string_view::npos);
    return {std::exchange(at, at + size + last.size()), size};
  }
  std::string_view take_quoted() {
    const char quote = take_quote();
    return take_before({&quote, 1});
  }
  void take_equals() {
    skip_blanks();
    expect(skip("="));
    skip_blanks();
  }
};

class PlainXml {
 public:
  PlainXml(std::string_view xml, XmlListener& listener) : xml_(xml), listener_(listener) {}

  void read(const Progress& progress) {
    const std::string_view body = without_byte_order_mark(xml_);
    Cursor text{body.data(), body.data() + body.size()};
    text.skip_blanks();
    if (text.skip("<?xml ")) read_declaration(text);
    read_remarks(text);
    if (text.skip("<!DOCTYPE ")) read_doctype(text);
    read_remarks(text);

    constexpr std::size_t between_reports = std::size_t{1} << 18;
    read_start_tag(text);
    for (std::size_t next_report = between_reports; !open_.empty(); read_content(text)) {
      if (offset_of(text) < next_report) continue;
      report(progress, offset_of(text), xml_.size());
      next_report = offset_of(text) + between_reports;
    }
    read_remarks(text);
    expect(text.at == text.end);
    report(progress, 1, 1);
  }

 private:
  std::size_t offset_of(const Cursor& text) const {
    return static_cast<std::size_t>(text.at - xml_.data());
  }

  void read_declaration(Cursor& text) {
    bool follows_a_blank = true;
    const auto value_of = [&](std::string_view name) -> std::optional<std::string_view> {
      if (!follows_a_blank || !text.skip(name)) return std::nullopt;
      text.take_equals();
      const std::string_view value = text.take_quoted();
      follows_a_blank = text.skip_blanks();
      return value;
    };
    expect(value_of("version") == "1.0");
    const auto encoding = value_of("encoding");
    const std::string_view standalone = value_of("standalone").value_or("no");
    expect(same_ignoring_case(encoding.value_or("UTF-8"), "UTF-8") &&
           (standalone == "no" || standalone == "yes") && text.skip("?>"));
    if (encoding) listener_.note_encoding(*encoding);
  }

  static void read_doctype(Cursor& text) {
    text.take_name();
    text.skip_blanks();
    if (text.skip("PUBLIC ")) {
      expect(std::ranges::all_of(text.take_quoted(), is_in_a_public_id) && text.skip_blanks());
      expect(std::ranges::all_of(text.take_quoted(), is_plain_in_a_value));
      text.skip_blanks();
    }
    expect(text.skip(">"));
  }

  // A comment or an instruction. Returns whether there was one.
  bool read_remark(Cursor& text) {
    if (text.skip("<!--")) {
      const std::string comment = meaning_of(text.take_before("--"), Markup::literal);
      expect(text.skip(">"));
      listener_.note_comment(comment);
      return true;
    }
    if (!text.skip("<?")) return false;
    const std::string_view target = text.take_name();
    const std::string data = meaning_of(text.take_before("?>"), Markup::literal);
    expect(!same_ignoring_case(target, "xml") && (data.empty() || is_blank(data.front())));
    listener_.note_instruction(target);
    return true;
  }

  void read_remarks(Cursor& text) {
    do {
      text.skip_blanks();
    } while (read_remark(text));
  }

  // Any text, and then one piece of markup.
  void read_content(Cursor& text) {
    if (text.rest().starts_with("\r\n")) ++text.at;
    const std::string_view between = text.skip_all(is_plain_in_text);
    if (text.rest().starts_with('<')) {
      if (!between.empty()) listener_.add_text(between);
    } else {
      text.at = between.data();
      listener_.add_text(meaning_of(text.take_before("<"), Markup::text));
      --text.at;
    }

    if (text.skip("</")) {
      expect(text.take_name() == open_.back());
      text.skip_blanks();
      expect(text.skip(">"));
      open_.pop_back();
      listener_.close(offset_of(text));
    } else if (text.skip("<![CDATA[")) {
      listener_.add_text(meaning_of(text.take_before("]]>"), Markup::literal));
    } else if (!read_remark(text)) {
      read_start_tag(text);
    }
  }

  // It works on a copy of the cursor, which can stay in registers.
  void read_start_tag(Cursor& place) {
    Cursor text = place;
    expect(text.skip("<"));
    const std::string_view name = text.take_name();
    attributes_.clear();
    meanings_.clear();
    std::uint64_t hashes = 0;
    while (text.skip_blanks() && text.at != text.end && is_in_a_name(*text.at)) {
      const std::string_view key = text.take_name();
      const auto hash = std::uint64_t{1}
                        << (static_cast<unsigned>(5 * key.front() + key.back()) % 64);
      if ((hashes & hash) != 0) expect_to_be_new(key);
      hashes |= hash;
      text.take_equals();
      attributes_.emplace_back().name = key;
      attributes_.back().value = take_value(text);
    }
    const bool is_empty = text.skip("/");
    expect(text.skip(">"));
    listener_.open(name, attributes_, offset_of(place));
    place = text;
    is_empty ? listener_.close(offset_of(text)) : open_.push_back(name);
  }

  void expect_to_be_new(std::string_view key) const {
    constexpr std::size_t most_to_compare = 256;
    expect(attributes_.size() < most_to_compare &&
           std::ranges::count(attributes_, key, &XmlAttribute::name) == 0);
  }

  std::string_view take_value(Cursor& text) {
    const char quote = text.take_quote();
    const std::string_view plain = text.skip_all(is_plain_in_a_value);
    if (text.skip({&quote, 1})) return plain;
    text.at = plain.data();
    return meanings_.emplace_front(meaning_of(text.take_before({&quote, 1}), Markup::value));
  }

  std::string_view xml_;
  XmlListener& listener_;
  std::vector<std::string_view> open_;
  std::vector<XmlAttribute> attributes_;
  std::forward_list<std::string> meanings_;  // of those values that are not as they are written
};

}  // namespace

bool read_plain_xml(std::string_view xml, XmlListener& listener, const Progress& progress) {
  try {
    PlainXml(xml, listener).read(progress);
    return true;
  } catch (const NotPlain&) {
    return false;
  }
}

}  // namespace linepick::svg
