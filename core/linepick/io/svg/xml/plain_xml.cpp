// The fast XML reader, for ordinary UTF-8 files. It makes one pass, and hands the listener views
// into the text, so it copies only values that have references or line breaks in them.
//
// It accepts less than XML 1.0 allows, and never more. At anything that it is unsure of it gives
// up, and expat reads the file from the start. So expat words every error message.
#include <charconv>
#include <forward_list>
#include <utility>
#include <vector>

#include <linepick/io/svg/xml/escaping.hpp>
#include <linepick/io/svg/xml/tokenizer.hpp>
#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

using PlainTokenizer = XmlTokenizer<XmlSubset::plain>;

constexpr ByteSet is_in_a_public_id([](char c) {
  return is_letter(c) || is_digit(c) || is_among(" -+/.:", c);
});
// These bytes stand for themselves between tags.
constexpr ByteSet is_verbatim_in_text([](char c) {
  return (c >= ' ' && !is_among("<&]", c)) || c == '\n' || c == '\t';
});

// `name` is the text between & and ;.
char32_t decode_reference(std::string_view name) {
  for (const auto& [known, character] :
       {std::pair{"lt", U'<'}, {"gt", U'>'}, {"amp", U'&'}, {"quot", U'"'}, {"apos", U'\''}}) {
    if (name == known) return character;
  }
  expect_xml(name.starts_with('#'));
  const bool is_hex = name.starts_with("#x");
  const char* const end = name.data() + name.size();
  std::uint32_t number = 0;
  expect_xml(std::from_chars(name.data() + (is_hex ? 2 : 1), end, number, is_hex ? 16 : 10).ptr ==
             end);
  return number;
}

// These are an attribute's value, text between tags, and the content of a comment, an instruction
// or a CDATA section.
enum class TextKind { value, text, literal };

// Returns the text with its line ends normalised and, unless it is literal, its references
// replaced.
std::string decode_text(std::string_view raw, TextKind kind) {
  expect_xml(kind == TextKind::literal ||
             raw.find(kind == TextKind::value ? "<" : "]]>") == std::string_view::npos);
  std::string decoded;
  decoded.reserve(raw.size());
  while (!raw.empty()) {
    if (raw.starts_with("\r\n")) raw.remove_prefix(1);
    char32_t character = take_character(raw);
    if (character == '&' && kind != TextKind::literal) {
      expect_xml(raw.find(';') != std::string_view::npos);
      character = decode_reference(take_until(raw, ';'));
    } else if (character == '\r' || character == '\n') {
      character = kind == TextKind::value ? ' ' : '\n';
    } else if (character == '\t' && kind == TextKind::value) {
      character = ' ';
    }
    expect_xml(is_xml_character(character));
    if (character < 128) {
      decoded += static_cast<char>(character);
    } else {
      decoded += to_utf8(character);
    }
  }
  return decoded;
}

class PlainXmlReader {
 public:
  PlainXmlReader(std::string_view xml, XmlListener& listener) : xml_(xml), listener_(listener) {}

  void read(const Progress& progress) {
    PlainTokenizer text(without_byte_order_mark(xml_));
    text.skip_spaces();
    if (text.skip("<?xml ")) read_declaration(text);
    read_comments_and_instructions(text);
    if (text.skip("<!DOCTYPE ")) read_doctype(text);
    read_comments_and_instructions(text);

    constexpr std::size_t between_reports = std::size_t{1} << 18;
    read_start_tag(text);
    for (std::size_t next_report = between_reports; !open_tags_.empty(); read_content(text)) {
      if (offset_of(text) < next_report) continue;
      report(progress, offset_of(text), xml_.size());
      next_report = offset_of(text) + between_reports;
    }
    read_comments_and_instructions(text);
    expect_xml(text.rest().empty());
    report(progress, 1, 1);
  }

 private:
  std::size_t offset_of(const PlainTokenizer& text) const {
    return static_cast<std::size_t>(text.position() - xml_.data());
  }

  void read_declaration(PlainTokenizer& text) {
    bool follows_a_space = true;
    const auto value_of = [&](std::string_view name) -> std::optional<std::string_view> {
      if (!follows_a_space || !text.skip(name)) return std::nullopt;
      text.take_equals();
      const std::string_view value = text.take_quoted();
      follows_a_space = text.skip_spaces();
      return value;
    };
    expect_xml(value_of("version") == "1.0");
    const auto encoding = value_of("encoding");
    const std::string_view standalone = value_of("standalone").value_or("no");
    expect_xml(same_ignoring_case(encoding.value_or("UTF-8"), "UTF-8") &&
               (standalone == "no" || standalone == "yes") && text.skip("?>"));
    if (encoding) listener_.note_encoding(*encoding);
  }

  static void read_doctype(PlainTokenizer& text) {
    text.take_name();
    text.skip_spaces();
    if (text.skip("PUBLIC ")) {
      expect_xml(std::ranges::all_of(text.take_quoted(), is_in_a_public_id) && text.skip_spaces());
      expect_xml(std::ranges::all_of(text.take_quoted(), is_verbatim_in_value));
      text.skip_spaces();
    }
    expect_xml(text.skip(">"));
  }

  // Returns false, and reads nothing, if neither comes next.
  bool read_comment_or_instruction(PlainTokenizer& text) {
    if (text.skip("<!--")) {
      const std::string comment = decode_text(text.take_before("--"), TextKind::literal);
      expect_xml(text.skip(">"));
      listener_.note_comment(comment);
      return true;
    }
    if (!text.skip("<?")) return false;
    const std::string_view target = text.take_name();
    const std::string data = decode_text(text.take_before("?>"), TextKind::literal);
    expect_xml(!same_ignoring_case(target, "xml") && (data.empty() || is_xml_space(data.front())));
    listener_.note_instruction(target);
    return true;
  }

  void read_comments_and_instructions(PlainTokenizer& text) {
    do {
      text.skip_spaces();
    } while (read_comment_or_instruction(text));
  }

  // Reads any text, and then one tag, comment, instruction or CDATA section.
  void read_content(PlainTokenizer& text) {
    if (text.rest().starts_with("\r\n")) text.skip("\r");
    const std::string_view between = text.skip_all(is_verbatim_in_text);
    if (text.rest().starts_with('<')) {
      if (!between.empty()) listener_.add_text(between);
    } else {
      text.go_to(std::to_address(between.begin()));
      listener_.add_text(decode_text(text.take_before("<"), TextKind::text));
      text.go_to(text.position() - 1);
    }

    if (text.skip("</")) {
      expect_xml(text.take_name() == open_tags_.back());
      text.skip_spaces();
      expect_xml(text.skip(">"));
      open_tags_.pop_back();
      listener_.close(offset_of(text));
    } else if (text.skip("<![CDATA[")) {
      listener_.add_text(decode_text(text.take_before("]]>"), TextKind::literal));
    } else if (!read_comment_or_instruction(text)) {
      read_start_tag(text);
    }
  }

  // This is the hot loop. It works on a copy of the tokenizer, which can then stay in registers.
  void read_start_tag(PlainTokenizer& tokenizer) {
    PlainTokenizer text = tokenizer;
    const std::string_view name = text.take_tag_opening();
    attributes_.clear();
    decoded_values_.clear();
    // One bit for each name's hash spares most attributes the search for a duplicate.
    std::uint64_t hashes = 0;
    for (RawAttribute raw; text.next_attribute(raw);) {
      const auto hash = std::uint64_t{1}
                        << (static_cast<unsigned>(5 * raw.name.front() + raw.name.back()) % 64);
      if ((hashes & hash) != 0) expect_to_be_new(raw.name);
      hashes |= hash;
      XmlAttribute& attribute = attributes_.emplace_back();
      attribute.name = raw.name;
      attribute.value = raw.value;
      if (!raw.is_verbatim)
        attribute.value = decoded_values_.emplace_front(decode_text(raw.value, TextKind::value));
    }
    const bool closes_itself = text.take_tag_ending();
    listener_.open(name, attributes_, offset_of(tokenizer));
    tokenizer = text;
    closes_itself ? listener_.close(offset_of(text)) : open_tags_.push_back(name);
  }

  // Gives up on a duplicate attribute, or on a tag with so many that the search would be slow.
  void expect_to_be_new(std::string_view key) const {
    constexpr std::size_t most_to_compare = 256;
    expect_xml(attributes_.size() < most_to_compare &&
               std::ranges::count(attributes_, key, &XmlAttribute::name) == 0);
  }

  std::string_view xml_;
  XmlListener& listener_;
  std::vector<std::string_view> open_tags_;
  std::vector<XmlAttribute> attributes_;
  // This owns the current tag's values that had to be decoded.
  std::forward_list<std::string> decoded_values_;
};

}  // namespace

bool read_plain_xml(std::string_view xml, XmlListener& listener, const Progress& progress) {
  try {
    PlainXmlReader(xml, listener).read(progress);
    return true;
  } catch (const UnexpectedXml&) {
    return false;
  }
}

}  // namespace linepick::svg
