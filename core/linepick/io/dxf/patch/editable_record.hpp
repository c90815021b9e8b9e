// A record that is being changed or made. A tag keeps its very bytes until it is given another
// value.
#pragma once

#include <functional>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

struct Field {
  int code = 0;
  std::string value{};     // as the file stores it
  std::string_view raw{};  // the whole tag in the source; empty for a new value
  bool is_auxiliary = false;
};

// How a file writes its tags.
class FileSyntax {
 public:
  explicit FileSyntax(std::string_view bytes);

  std::string_view bytes() const { return bytes_; }
  TagCursor tags_at(std::size_t offset) const { return start_.at(offset); }
  bool is_binary() const { return start_.is_binary(); }
  std::size_t first_offset() const { return start_.offset(); }

  Field field(int code, double value) const;
  Field field(int code, std::string_view text) const { return {code, std::string(text)}; }
  // The tags that a writer prints as plain text.
  std::vector<Field> fields(const std::function<void(Output&)>& print) const;

  Tag tag_of(const Field& field) const { return {field.code, field.value, start_.is_binary()}; }
  void append(const Field& field, std::string& to) const;

 private:
  std::string_view bytes_;
  TagCursor start_;
  std::string_view line_end_ = "\n";
  std::size_t code_width_ = 0;
};

class EditableRecord {
 public:
  // Only a part of one, until it is given a tag of code 0.
  explicit EditableRecord(const FileSyntax& syntax, std::vector<Field> given = {})
      : fields(std::move(given)), syntax_(&syntax) {}
  // The record that begins there.
  EditableRecord(const FileSyntax& syntax, std::size_t offset);

  std::vector<Field> fields;
  ByteRange range{};  // in the source

  const FileSyntax& syntax() const { return *syntax_; }
  // In lower case.
  std::string type() const { return to_lower(text(0)); }
  // As a reader would have it. It is good until the next change.
  Record record() const;

  // Of one that is as it was read.
  ByteRange range_of(const Field& field) const {
    const auto begin = static_cast<std::size_t>(field.raw.data() - syntax_->bytes().data());
    return {begin, begin + field.raw.size()};
  }

  bool has(int code) const { return index_of(code) < fields.size(); }
  std::string_view text(int code, std::string_view otherwise = "") const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  Vector3 vector(int code, Vector3 otherwise = {}) const;
  Transform3 object_space() const { return Transform3::for_extrusion(vector(210, z_up)); }
  std::uint64_t handle() const { return parse_handle(text(5)); }

  // A tag that is not there yet goes after the one of that code, or else before the extended data.
  void set(int code, double value, int after = -1);
  void set(int code, std::string_view text, int after = -1);
  // The same, but a number that has only been worked out again keeps its text.
  void set_computed(int code, double value, int after = -1);
  // The same, but none is added to say what its absence does.
  void set_unless_default(double usual, int code, double value, int after = -1);
  void remove(std::initializer_list<int> codes);
  // In the place of all of linepick's own extended data.
  void set_own_data(const std::vector<Field>& data);

  void append_to(std::string& bytes) const;
  std::string bytes() const;

 private:
  std::size_t index_of(int code) const;
  void put(Field field, int after);

  const FileSyntax* syntax_;
};

// An entity with the records that belong to it: a POLYLINE's vertices or an INSERT's attributes,
// and their SEQEND.
struct CompoundEntity {
  EditableRecord head;
  std::vector<EditableRecord> members{};

  ByteRange range() const {
    return {head.range.begin, (members.empty() ? head : members.back()).range.end};
  }
  void append_to(std::string& bytes) const;
};

CompoundEntity load_entity(const FileSyntax& syntax, std::size_t offset);

}  // namespace linepick::dxf
