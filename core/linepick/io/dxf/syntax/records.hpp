// Groups a DXF file's tags, each of which is a group code and a value, into records. A record is a
// tag of code 0, which names its type, and the tags up to the next one. Entities, table entries and
// section headings are all records.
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
  std::size_t begin = 0;  // its offset in the file
  // These count the comments, and the application groups and embedded objects. The tags of all
  // three are left out of `tags`.
  std::size_t comments = 0;
  std::size_t application_groups = 0;
  bool has_reactors = false;  // whether one of those groups is `reactors_group`

  // These look up the first tag with the code. `find` returns null if there is none.
  const Tag* find(int code) const;
  std::string_view text(int code, std::string_view otherwise = "") const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  // `code` is that of x. The codes of y and z are 10 and 20 higher.
  Vector3 vector(int code, Vector3 otherwise = {}) const;

  // These two return the values of all tags with the code.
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
std::vector<Record> split_record(const Record& whole, int first_code);
// These two cut at the first tag with that code, or at the end if there is none.
Record tags_before(const Record& whole, int code);
Record tags_from(const Record& whole, int code);

// A position in a file, from which records are read in turn. Copy it to come back later.
class RecordCursor {
 public:
  // Throws an Error if the bytes cannot be DXF.
  explicit RecordCursor(std::string_view bytes);

  // Returns false at the end of the file.
  bool read(Record& record);
  // Whether the next record has this type, which must be in lower case.
  bool next_is(std::string_view type) const;
  bool starts_with_comments() const { return starts_with_comments_; }
  bool at_end() const { return !next_start_ || next_is("eof"); }

  std::size_t bytes_left() const { return tags_.bytes_left(); }
  // Returns the offset of the next record.
  std::size_t next_begin() const { return next_begin_; }
  // Returns an Error that gives the position of the record that was read last.
  Error error(std::string_view cause) const;

 private:
  std::optional<Tag> next_tag();

  TagCursor tags_;
  bool starts_with_comments_ = false;
  std::optional<Tag> next_start_;  // the next record's tag of code 0, which has been read ahead
  std::size_t next_begin_ = 0;
  // These are the `TagCursor::position` of the next record and of the last one read, for errors.
  std::size_t next_position_ = 0;
  std::size_t position_ = 0;
};

}  // namespace linepick::dxf
