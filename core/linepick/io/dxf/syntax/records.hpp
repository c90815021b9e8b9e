// A DXF file's records: each is a tag of code 0, and those that follow it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <linepick/io/dxf/syntax/coordinates.hpp>
#include <linepick/io/dxf/syntax/tags.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf {

struct Record {
  std::string type;  // in lower case
  std::vector<Tag> tags;
  std::size_t begin = 0;  // in the file
  // What is kept out of `tags`.
  std::size_t comments = 0;
  std::size_t application_groups = 0;

  // Null if there is none.
  const Tag* find(int code) const;
  std::string_view text(int code, std::string_view otherwise = "") const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  // A point's y and z have the codes 10 and 20 above that of its x.
  Vector3 vector(int code, Vector3 otherwise = {}) const;

  std::vector<double> numbers(int code) const;
  std::vector<Vector3> vectors(int code) const;
};

// Returns the object coordinate system (OCS), in which a flat entity states its points.
inline Transform3 object_space(const Record& entity) {
  return Transform3::for_extrusion(entity.vector(210, z_up));
}

// Some entities, such as HATCH, hold lists of items that use the same group codes. The next three
// functions cut a record where an item starts, so the counts that a file states need not be right.

// Returns one record for each tag with that code, which runs up to the next such tag.
std::vector<Record> parts_of(const Record& whole, int first_code);
// These two cut at the first tag with that code, or at the end if there is none.
Record part_before(const Record& whole, int code);
Record part_from(const Record& whole, int code);

// A place in the file. Copy it to come back later.
class RecordCursor {
 public:
  // Throws an Error if the bytes cannot be DXF.
  explicit RecordCursor(std::string_view bytes);

  // Returns false at the end of the file.
  bool read(Record& record);
  // Whether that is the type, in lower case, of the record that `read` would give.
  bool next_is(std::string_view type) const;
  bool starts_with_comments() const { return starts_with_comments_; }
  bool at_end() const { return !next_start_ || next_is("eof"); }

  std::size_t bytes_left() const { return tags_.bytes_left(); }
  // Where the record that `read` would give begins.
  std::size_t next_begin() const { return next_begin_; }
  // With the place of the record that was read last.
  Error error(std::string_view cause) const;

 private:
  std::optional<Tag> next_tag();

  TagCursor tags_;
  bool starts_with_comments_ = false;
  std::optional<Tag> next_start_;
  std::size_t next_begin_ = 0;
  std::size_t next_place_ = 0;
  std::size_t place_ = 0;
};

}  // namespace linepick::dxf
