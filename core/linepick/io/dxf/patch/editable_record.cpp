#include <linepick/io/dxf/patch/editable_record.hpp>

#include <bit>
#include <utility>

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>

namespace linepick::dxf {
namespace {

std::string little_endian_bytes(std::uint64_t value, std::size_t count) {
  std::string bytes;
  for (std::size_t i = 0; i < count; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

std::size_t bytes_in_integer(Storage storage) {
  switch (storage) {
    case Storage::byte: return 1;
    case Storage::int16: return 2;
    case Storage::int32: return 4;
    default: return 8;
  }
}

bool ends_ordinary_tags(const Field& field) {
  return field.code >= first_extended_code || field.code == embedded_object_code;
}

}  // namespace

FileSyntax::FileSyntax(std::string_view bytes) : bytes_(bytes), start_(bytes) {
  if (start_.is_binary()) return;
  // The first tag of code 0 shows whether codes are padded, and how lines end.
  TagCursor tags = start_;
  std::size_t offset = tags.offset();
  for (auto tag = tags.next(); tag && tag->code != 0; tag = tags.next()) offset = tags.offset();
  const std::string_view first = bytes.substr(offset);
  code_width_ = first.starts_with("  0") ? 3 : 0;
  const std::string_view end = first.substr(std::min(first.find_first_of("\r\n"), first.size()));
  line_end_ = end.starts_with("\r\n") ? "\r\n" : (end.starts_with('\r') ? "\r" : "\n");
}

Field FileSyntax::field(int code, double value) const {
  const Storage storage = storage_of(code);
  if (storage == Storage::real) {
    value += 0.0;  // turns -0 into 0
    if (start_.is_binary())
      return {code, little_endian_bytes(std::bit_cast<std::uint64_t>(value), 8)};
    std::string text = fmt::format("{}", value);
    return {code, text.find_first_of(".e") == std::string::npos ? text + ".0" : text};
  }
  const auto whole = static_cast<std::int64_t>(value);
  if (!start_.is_binary()) return {code, std::to_string(whole)};
  return {code, little_endian_bytes(static_cast<std::uint64_t>(whole), bytes_in_integer(storage))};
}

std::vector<Field> FileSyntax::fields(const std::function<void(Output&)>& print) const {
  std::string text;
  Output out([&](std::string_view block) { text += block; });
  print(out);
  out.flush();
  std::vector<Field> made;
  TagCursor tags(text);
  while (const auto tag = tags.next()) {
    made.push_back(storage_of(tag->code) == Storage::text ? field(tag->code, tag->bytes)
                                                          : field(tag->code, tag->number()));
  }
  return made;
}

void FileSyntax::append(const Field& field, std::string& to) const {
  if (!field.raw.empty()) {
    to += field.raw;
  } else if (!start_.is_binary()) {
    fmt::format_to(std::back_inserter(to), "{0:>{1}}{2}{3}{2}", field.code, code_width_, line_end_,
                   field.value);
  } else {
    // Binary R12 stores a code in one byte, or else as the byte 255 and then two bytes.
    const bool is_short = start_.has_short_codes() && field.code < 255;
    if (start_.has_short_codes() && !is_short) to += '\xFF';
    to +=
        little_endian_bytes(static_cast<std::uint64_t>(field.code), is_short ? 1 : 2) + field.value;
    if (storage_of(field.code) == Storage::text) to += '\0';
  }
}

EditableRecord::EditableRecord(const FileSyntax& syntax, std::size_t offset)
    : range{offset, offset}, syntax_(&syntax) {
  TagCursor tags = syntax.tags_at(offset);
  AuxiliaryTags auxiliary;
  while (const auto tag = tags.next()) {
    if (tag->code == 0 && !fields.empty()) break;
    const ByteRange tag_range{range.end, tags.offset()};
    range.end = tag_range.end;
    fields.push_back({tag->code, std::string(tag->bytes), tag_range.of(syntax.bytes()),
                      auxiliary.includes(*tag)});
    // Any bytes may follow EOF, so they must not be parsed.
    if (tag->code == 0 && to_lower(trim(tag->bytes)).starts_with("eof")) break;
  }
}

Record EditableRecord::record() const {
  Record record{type(), {}};
  for (const Field& field : fields) {
    if (field.code != 0 && !field.is_auxiliary) record.tags.push_back(syntax_->tag_of(field));
  }
  return record;
}

std::size_t EditableRecord::index_of(int code) const {
  const auto is_it = [&](const Field& field) { return field.code == code && !field.is_auxiliary; };
  return static_cast<std::size_t>(std::ranges::find_if(fields, is_it) - fields.begin());
}

std::string_view EditableRecord::text(int code, std::string_view otherwise) const {
  const std::string_view found = has(code) ? trim(fields[index_of(code)].value) : "";
  return found.empty() ? otherwise : found;
}

double EditableRecord::number(int code, double otherwise) const {
  return has(code) ? syntax_->tag_of(fields[index_of(code)]).number() : otherwise;
}

int EditableRecord::integer(int code, int otherwise) const {
  return has(code) ? syntax_->tag_of(fields[index_of(code)]).integer() : otherwise;
}

Vector3 EditableRecord::vector(int code, Vector3 otherwise) const {
  return {number(code, otherwise.x), number(code + 10, otherwise.y),
          number(code + 20, otherwise.z)};
}

void EditableRecord::put(Field field, int after) {
  if (has(field.code)) {
    fields[index_of(field.code)] = std::move(field);
    return;
  }
  fields.insert(has(after) ? fields.begin() + static_cast<std::ptrdiff_t>(index_of(after)) + 1
                           : std::ranges::find_if(fields, ends_ordinary_tags),
                std::move(field));
}

void EditableRecord::set(int code, double value, int after) {
  if (!has(code) || number(code) != value) put(syntax_->field(code, value), after);
}

void EditableRecord::set(int code, std::string_view text, int after) {
  if (!has(code) || this->text(code) != text) put(syntax_->field(code, text), after);
}

void EditableRecord::set_computed(int code, double value, int after) {
  if (!has(code) || std::abs(number(code) - value) > 1e-13 * std::abs(value))
    set(code, value, after);
}

void EditableRecord::set_unless_default(OptionalTag tag, double value, int after) {
  if (has(tag.code) || value != tag.default_value) set_computed(tag.code, value, after);
}

void EditableRecord::append(const std::vector<Field>& added) {
  fields.insert(std::ranges::find_if(fields, ends_ordinary_tags), added.begin(), added.end());
}

void EditableRecord::remove(std::initializer_list<int> codes) {
  std::erase_if(fields, [&](const Field& field) {
    return !field.is_auxiliary && std::ranges::count(codes, field.code) > 0;
  });
}

void EditableRecord::set_own_data(const std::vector<Field>& data) {
  bool is_ours = false;
  std::erase_if(fields, [&](const Field& field) {
    if (field.code == application_name_code) is_ours = trim(field.value) == own_application;
    return (is_ours && field.code >= first_extended_code) ||
           (field.code == comment_code && !field.is_auxiliary);
  });
  fields.insert(fields.end(), data.begin(), data.end());
}

void EditableRecord::append_to(std::string& bytes) const {
  for (const Field& field : fields) syntax_->append(field, bytes);
}

std::string EditableRecord::bytes() const {
  std::string all;
  append_to(all);
  return all;
}

void CompoundEntity::append_to(std::string& bytes) const {
  head.append_to(bytes);
  for (const EditableRecord& member : members) member.append_to(bytes);
}

bool continues_a_part(const EditableRecord& entity) {
  const Record record = entity.record();
  return is_shape(record) && !is_in_paper_space(record);
}

CompoundEntity load_entity(const FileSyntax& syntax, std::size_t offset) {
  CompoundEntity compound{EditableRecord(syntax, offset)};
  const std::string type = compound.head.type();
  if (type != "polyline" && type != "insert") return compound;
  for (;;) {
    EditableRecord next(syntax, compound.range().end);
    const bool is_the_end = next.type() == "seqend";
    if (!is_the_end && next.type() != (type == "insert" ? "attrib" : "vertex")) return compound;
    compound.members.push_back(std::move(next));
    if (is_the_end) return compound;
  }
}

}  // namespace linepick::dxf
