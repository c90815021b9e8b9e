// Splits a DXF file, text or binary, into tags. A tag is a group code and a value.
#pragma once

#include <optional>
#include <string_view>

#include <linepick/io/dxf/syntax/codes.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::dxf {

struct Tag {
  int code = 0;
  std::string_view bytes;
  bool binary = false;

  // These two throw an Error if the value is not a number.
  double number() const;
  int integer() const;
};

// A handle is a record's id, in hexadecimal. Returns 0 if the text is not one.
std::uint64_t parse_handle(std::string_view text);

// How a binary file stores the value of a group code. A chunk is a length byte and that many bytes.
enum class Storage { text, chunk, byte, int16, int32, int64, real };
Storage storage_of(int code);

// The name under which linepick registers its extended data.
inline constexpr std::string_view own_application = "LINEPICK";

// In a file that does not register linepick as an application, linepick's extended data is held as
// comments, one for each tag, such as "LINEPICK 1040 1.3". All of its group codes start with 10.
inline bool is_own_comment(const Tag& tag) {
  return tag.code == comment_code && tag.bytes.starts_with(own_application) &&
         tag.bytes.substr(own_application.size()).starts_with(" 10");
}

// A position in a file, from which tags are read in turn.
class TagCursor {
 public:
  explicit TagCursor(std::string_view bytes);
  // Returns a cursor at that offset, where a tag must begin.
  TagCursor at(std::size_t offset) const;

  bool is_binary() const { return binary_; }
  bool has_short_codes() const { return short_codes_; }

  // Returns nothing at the end of the file. Throws an Error for malformed input.
  std::optional<Tag> next() { return binary_ ? next_binary_tag() : next_text_tag(); }
  std::size_t bytes_left() const { return binary_ ? rest_.size() : lines_.bytes_left(); }
  std::size_t offset() const { return bytes_.size() - bytes_left(); }
  // Returns the line number, or in a binary file the offset, for an error message.
  std::size_t position() const { return binary_ ? offset() : lines_.number(); }

 private:
  std::optional<Tag> next_text_tag();
  std::optional<Tag> next_binary_tag();
  std::string_view take(std::size_t count);

  std::string_view bytes_;
  bool binary_;
  bool short_codes_ = false;  // binary R12 stores most group codes in one byte
  std::string_view rest_;
  LineReader lines_;
};

// Recognises a record's auxiliary tags: comments, application groups and embedded objects. The last
// two reuse the record's group codes with other meanings, so lookups must skip them.
class AuxiliaryTags {
 public:
  // Call this for each tag of a record in turn. Returns whether the tag is auxiliary.
  bool includes(const Tag& tag) {
    if (tag.code == application_group_code) {
      in_group_ = trim(tag.bytes).starts_with('{');
      has_reactors_ = has_reactors_ || trim(tag.bytes) == reactors_group;
    }
    if (tag.code == embedded_object_code || (tag.code == application_group_code && in_group_))
      ++count_;
    embedded_ = embedded_ || tag.code == embedded_object_code;
    return in_group_ || embedded_ || (tag.code == comment_code && !is_own_comment(tag)) ||
           tag.code == application_group_code;
  }

  // Returns how many application groups and embedded objects there have been.
  std::size_t count() const { return count_; }
  bool has_reactors() const { return has_reactors_; }

 private:
  bool in_group_ = false;
  bool embedded_ = false;
  bool has_reactors_ = false;
  std::size_t count_ = 0;
};

}  // namespace linepick::dxf
