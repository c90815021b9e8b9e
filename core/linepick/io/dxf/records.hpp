// A DXF file is a run of tags, each a group code and a value. Code 0 starts a record.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <linepick/io/dxf/space.hpp>
#include <linepick/io/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf {

struct Tag {
  int code = 0;
  std::string_view bytes;
  bool binary = false;

  // These throw an Error if the value is no such thing.
  double number() const;
  int integer() const;
};

struct Record {
  std::string type;  // in lower case
  std::vector<Tag> tags;
  // What is kept out of `tags`.
  std::size_t comments = 0;
  std::size_t application_groups = 0;

  // Null if there is none.
  const Tag* find(int code) const;
  std::string_view text(int code, std::string_view otherwise = "") const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  // A point's y and z have the codes 10 and 20 above that of its x.
  Vector vector(int code, Vector otherwise = {}) const;

  std::vector<double> numbers(int code) const;
  std::vector<Vector> vectors(int code) const;
};

// A place in the file. Copy it to come back later.
class Records {
 public:
  // Throws an Error if the bytes cannot be DXF.
  explicit Records(std::string_view bytes);

  // Returns false at the end of the file.
  bool read(Record& record);
  // Whether that is the type, in lower case, of the record that `read` would give.
  bool next_is(std::string_view type) const;
  bool starts_with_comments() const { return starts_with_comments_; }
  bool at_end() const { return !next_start_ || next_is("eof"); }

  std::size_t bytes_left() const { return binary_ ? rest_.size() : lines_.bytes_left(); }
  // With the place of the record that was read last.
  Error error(std::string_view cause) const;

 private:
  std::optional<Tag> next_tag();
  std::optional<Tag> next_text_tag();
  std::optional<Tag> next_binary_tag();
  std::string_view take(std::size_t count);
  std::size_t position() const { return binary_ ? size_ - rest_.size() : lines_.number(); }

  std::size_t size_;
  bool binary_;
  bool starts_with_comments_ = false;
  bool short_codes_ = false;  // as in binary R12
  std::string_view rest_;
  detail::LineReader lines_;

  std::optional<Tag> next_start_;
  std::size_t next_place_ = 0;
  std::size_t place_ = 0;
};

}  // namespace linepick::dxf
