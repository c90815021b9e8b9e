// The tokenizer for XML's tags and attributes. The fast reader (plain_xml.cpp) runs it over a whole
// file, and `StartTag` runs it over one tag that is being edited.
//
// It only finds where tokens begin and end: it decodes nothing and allocates nothing. It is two
// pointers and is all inline, so that the fast reader can keep it in registers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include <linepick/io/text/text.hpp>
#include <linepick/model/error.hpp>

namespace linepick::svg {

// The text is malformed, or is outside the subset of XML that is being read.
struct UnexpectedXml : Error {
  UnexpectedXml() : Error("not valid XML") {}
};

[[noreturn, gnu::cold, gnu::noinline]] inline void throw_unexpected_xml() {
  throw UnexpectedXml();
}

inline void expect_xml(bool condition) {
  if (!condition) throw_unexpected_xml();
}

// A set of bytes, as a lookup table.
class ByteSet {
 public:
  enum class NonAscii { excluded, included };

  // `test` chooses among the ASCII characters below DEL.
  template <class Test>
  constexpr explicit ByteSet(Test test, NonAscii others = NonAscii::excluded) {
    for (char c = 0; c < 127; ++c) has_[static_cast<std::uint8_t>(c)] = test(c);
    for (std::size_t byte = 128; byte < 256; ++byte) has_[byte] = others == NonAscii::included;
  }
  bool operator()(char c) const { return has_[static_cast<std::uint8_t>(c)]; }

 private:
  std::array<bool, 256> has_{};
};

constexpr bool is_among(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

inline constexpr std::string_view xml_spaces = " \t\r\n";
inline constexpr ByteSet is_xml_space([](char c) { return is_among(xml_spaces, c); });
// These bytes stand for themselves in an attribute's value.
inline constexpr ByteSet is_verbatim_in_value([](char c) {
  return c >= ' ' && !is_among("<&\"'", c);
});

// An attribute as it is written.
struct RawAttribute {
  std::string_view space_before;
  std::string_view name;
  std::string_view value;    // without its quotes
  bool is_verbatim = false;  // the value is known to need neither decoding nor checking
};

enum class XmlSubset {
  plain,        // unchecked text, whose names must be ASCII and start with a letter or `_`
  well_formed,  // any text that a reader has already accepted
};

// Each `skip` function moves on only if its token is next. Each `take` function throws
// `UnexpectedXml` if it is not.
template <XmlSubset Subset>
class XmlTokenizer {
 public:
  explicit XmlTokenizer(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  std::string_view rest() const { return {at_, end_}; }
  const char* position() const { return at_; }
  void go_to(const char* position) { at_ = position; }

  bool skip(std::string_view word) {
    const bool is_there = rest().starts_with(word);
    at_ += is_there ? word.size() : 0;
    return is_there;
  }
  std::string_view skip_all(const ByteSet& set) {
    const char* const first = at_;
    at_ = std::find_if_not(at_, end_, std::cref(set));
    return {first, at_};
  }
  bool skip_spaces() {
    const char* const first = at_;
    while (at_ != end_ && is_xml_space(*at_)) ++at_;
    return at_ != first;
  }

  std::string_view take_name() {
    if constexpr (is_plain) expect_xml(at_ != end_ && (is_letter(*at_) || *at_ == '_'));
    return skip_all(is_in_name);
  }
  // Returns what comes before the terminator, and moves past both.
  std::string_view take_before(std::string_view terminator) {
    const std::size_t size = rest().find(terminator);
    expect_xml(size != std::string_view::npos);
    return {std::exchange(at_, at_ + size + terminator.size()), size};
  }
  std::string_view take_quoted() {
    const char quote = take_quote();
    return take_before({&quote, 1});
  }
  void take_equals() {
    skip_spaces();
    expect_xml(skip("="));
    skip_spaces();
  }

  // A start tag is read by the next three functions, in order. This one returns its name.
  std::string_view take_tag_opening() {
    expect_xml(skip("<"));
    return take_name();
  }

  // Returns false when the tag has no more attributes.
  [[gnu::always_inline]] bool next_attribute(RawAttribute& attribute) {
    const char* const start = at_;
    if (!skip_spaces() || at_ == end_ || !is_in_name(*at_)) return false;
    attribute.space_before = {start, at_};
    attribute.name = take_name();
    take_equals();
    const char quote = take_quote();
    // Unchecked text needs a look at every byte, so the same pass finds the end of most values.
    if constexpr (is_plain) {
      attribute.value = skip_all(is_verbatim_in_value);
      attribute.is_verbatim = skip({&quote, 1});
      if (attribute.is_verbatim) return true;
      at_ = attribute.value.data();
    }
    attribute.value = take_before({&quote, 1});
    return true;
  }

  // Returns whether the tag closes itself, with "/>".
  bool take_tag_ending() {
    const bool closes_itself = skip("/");
    expect_xml(skip(">"));
    return closes_itself;
  }

 private:
  static constexpr bool is_plain = Subset == XmlSubset::plain;
  static constexpr ByteSet is_in_name{
      [](char c) { return is_letter(c) || is_digit(c) || is_among("_:-.", c); },
      is_plain ? ByteSet::NonAscii::excluded : ByteSet::NonAscii::included};

  char take_quote() {
    expect_xml(at_ != end_ && (*at_ == '"' || *at_ == '\''));
    return *at_++;
  }

  const char* at_;
  const char* end_;
};

}  // namespace linepick::svg
