// A DXF file is a run of tags, each a group code and a value, as text or in binary.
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

  // These throw an Error if the value is no such thing.
  double number() const;
  int integer() const;
};

// 0 if the text is no handle.
std::uint64_t parse_handle(std::string_view text);

// How a binary file stores a value.
enum class Storage { text, chunk, byte, int16, int32, int64, real };
Storage storage_of(int code);

inline constexpr std::string_view own_application = "LINEPICK";

// It stands for a tag of our extended data, in a file that has no record for that: "LINEPICK
// 1040 1.3".
inline bool is_own_comment(const Tag& tag) {
  return tag.code == comment_code && tag.bytes.starts_with(own_application) &&
         tag.bytes.substr(own_application.size()).starts_with(" 10");
}

// A place in the file.
class TagCursor {
 public:
  explicit TagCursor(std::string_view bytes);
  // A tag must begin there.
  TagCursor at(std::size_t offset) const;

  bool is_binary() const { return binary_; }
  bool has_short_codes() const { return short_codes_; }

  // Absent at the end. Throws an Error for what is no tag.
  std::optional<Tag> next() { return binary_ ? next_binary_tag() : next_text_tag(); }
  std::size_t bytes_left() const { return binary_ ? rest_.size() : lines_.bytes_left(); }
  std::size_t offset() const { return bytes_.size() - bytes_left(); }
  // For a message: the line, or in binary the byte.
  std::size_t position() const { return binary_ ? offset() : lines_.number(); }

 private:
  std::optional<Tag> next_text_tag();
  std::optional<Tag> next_binary_tag();
  std::string_view take(std::size_t count);

  std::string_view bytes_;
  bool binary_;
  bool short_codes_ = false;  // as in binary R12
  std::string_view rest_;
  LineReader lines_;
};

// Comments, groups of other applications and embedded objects use a record's codes for other
// things.
class AuxiliaryTags {
 public:
  // For each tag of a record in turn: whether it is part of one.
  bool includes(const Tag& tag) {
    if (tag.code == application_group_code) in_group_ = trim(tag.bytes).starts_with('{');
    if (tag.code == embedded_object_code || (tag.code == application_group_code && in_group_))
      ++count_;
    embedded_ = embedded_ || tag.code == embedded_object_code;
    return in_group_ || embedded_ || (tag.code == comment_code && !is_own_comment(tag)) ||
           tag.code == application_group_code;
  }

  std::size_t count() const { return count_; }

 private:
  bool in_group_ = false;
  bool embedded_ = false;
  std::size_t count_ = 0;
};

}  // namespace linepick::dxf
