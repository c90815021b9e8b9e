// A DXF record (an entity, a table entry or an object) that can be changed and written back. A
// record is a list of tags, each of which is a group code and a value. Each tag keeps its exact
// bytes until it gets another value, so a saved file differs from its source, the file as it was
// opened, only where the drawing does.
#pragma once

#include <functional>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

// One tag of an editable record.
struct Field {
  int code = 0;
  std::string value{};     // as the file stores it, so in binary for a binary file
  std::string_view raw{};  // the whole tag in the source; empty for a new value
  // It is another program's comment, or it is in an application group or an embedded object.
  bool is_auxiliary = false;
};

// A tag that a record may leave out, and the value that a reader then assumes.
struct OptionalTag {
  int code;
  double default_value;
};

// How one file spells its tags: as text or in binary, with which line ends and which padding. New
// tags are written to match.
class FileSyntax {
 public:
  explicit FileSyntax(std::string_view bytes);

  std::string_view bytes() const { return bytes_; }
  TagCursor tags_at(std::size_t offset) const { return start_.at(offset); }
  bool is_binary() const { return start_.is_binary(); }
  std::size_t first_offset() const { return start_.offset(); }

  Field field(int code, double value) const;
  Field field(int code, std::string_view text) const { return {code, std::string(text)}; }
  // Converts what `print` writes as plain DXF text into fields for this file. This is how the
  // patcher shares the code that writes new files.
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
  // Makes a record, or a fragment of one if there is no tag of code 0.
  explicit EditableRecord(const FileSyntax& syntax, std::vector<Field> given = {})
      : fields(std::move(given)), syntax_(&syntax) {}
  // Loads the record that begins at that offset of the source.
  EditableRecord(const FileSyntax& syntax, std::size_t offset);

  std::vector<Field> fields;
  ByteRange range{};  // in the source; empty for a new record

  const FileSyntax& syntax() const { return *syntax_; }
  // The type is in lower case.
  std::string type() const { return to_lower(text(0)); }
  // Returns the record as a reader would see it. The result is valid until the next change.
  Record record() const;

  // Returns the field's bytes in the source. It must be unchanged since it was loaded.
  ByteRange range_of(const Field& field) const {
    const auto begin = static_cast<std::size_t>(field.raw.data() - syntax_->bytes().data());
    return {begin, begin + field.raw.size()};
  }

  // The getters and setters use the first tag with the code that is not auxiliary.
  bool has(int code) const { return index_of(code) < fields.size(); }
  std::string_view text(int code, std::string_view otherwise = "") const;
  double number(int code, double otherwise = 0) const;
  int integer(int code, int otherwise = 0) const;
  Vector3 vector(int code, Vector3 otherwise = {}) const;
  Transform3 object_space() const { return Transform3::for_extrusion(vector(210, z_up)); }
  std::uint64_t handle() const { return parse_handle(text(5)); }

  // A new tag goes after the one whose code is `after`. By default, or if there is no such tag, it
  // goes before the extended data.
  void set(int code, double value, int after = -1);
  void set(int code, std::string_view text, int after = -1);
  // Like `set`, but keeps the old text if the value differs only by rounding.
  void set_computed(int code, double value, int after = -1);
  // Like `set_computed`, but does not add a missing tag if its value would be the default.
  void set_unless_default(OptionalTag tag, double value, int after = -1);
  // Adds the fields after all ordinary tags.
  void append(const std::vector<Field>& added);
  void remove(std::initializer_list<int> codes);
  // Replaces all of linepick's own data (see own_data.hpp), whether that is held as extended data
  // or as comments.
  void set_own_data(const std::vector<Field>& data);

  void append_to(std::string& bytes) const;
  std::string bytes() const;

 private:
  std::size_t index_of(int code) const;
  void put(Field field, int after);

  const FileSyntax* syntax_;
};

// An entity with the records that belong to it: a POLYLINE's vertices or an INSERT's attributes,
// and the SEQEND that ends them.
struct CompoundEntity {
  EditableRecord head;
  std::vector<EditableRecord> members{};

  ByteRange range() const {
    return {head.range.begin, (members.empty() ? head : members.back()).range.end};
  }
  void append_to(std::string& bytes) const;
};

// Whether a record that lies within a part's bytes, after its first, draws more of that part's
// path.
bool continues_a_part(const EditableRecord& entity);

CompoundEntity load_entity(const FileSyntax& syntax, std::size_t offset);

}  // namespace linepick::dxf
