#include <linepick/io/dxf/patch/patched_file.hpp>

#include <linepick/io/patch/file_coordinate_mapper.hpp>

namespace linepick::dxf {
namespace {

// Returns the field that holds the variable's value, or the end if the header lacks it.
std::vector<Field>::iterator value_of(EditableRecord& header, std::string_view name) {
  const auto label = std::ranges::find_if(header.fields, [&](const Field& field) {
    return field.code == 9 && same_ignoring_case(trim(field.value), name);
  });
  return label == header.fields.end() ? label : label + 1;
}

}  // namespace

PatchedFile::PatchedFile(const Source& read)
    : source(read),
      contents(*read.map.contents),
      syntax(read.bytes),
      patches(read.bytes),
      has_lineweights_(
          is_at_least(AcadVersion::r2000) ||
          std::ranges::any_of(contents.layers,
                              [](const Record& layer) { return layer.find(370) != nullptr; })),
      free_handle_(contents.free_handle) {}

std::string PatchedFile::new_handle(HandleUse use, SegmentId line) {
  // In a file that has no handles, new entities get none. But from R13 on, tables must have them.
  if (contents.free_handle == 0 && (use != HandleUse::other || !is_at_least(AcadVersion::r13)))
    return "";
  // Each line's id has a slot of consecutive handles, one for each use. `other` is the last use,
  // and its records belong to no line, so they take the slots in turn.
  constexpr auto uses = static_cast<std::uint64_t>(HandleUse::other) + 1;
  if (use == HandleUse::other) line = other_handles_++;
  const std::uint64_t handle = contents.free_handle + uses * line + static_cast<std::uint64_t>(use);
  free_handle_ = std::max(free_handle_, handle + 1);
  return fmt::format("{:X}", handle);
}

EditableRecord PatchedFile::new_record(std::string_view type, std::string_view owner, HandleUse use,
                                       SegmentId line) {
  EditableRecord record(syntax, {syntax.field(0, type)});
  if (const std::string handle = new_handle(use, line); !handle.empty()) record.set(5, handle);
  if (!owner.empty() && is_at_least(AcadVersion::r13)) record.set(330, owner);
  return record;
}

void PatchedFile::add_subclass(EditableRecord& record, std::string_view name) const {
  if (is_at_least(AcadVersion::r13)) record.fields.push_back(syntax.field(100, name));
}

void PatchedFile::detach_copy(EditableRecord& copy, HandleUse use, SegmentId line) {
  if (copy.has(5)) copy.set(5, new_handle(use, line));
  bool is_embedded = false;
  std::erase_if(copy.fields, [&](const Field& field) {
    is_embedded = is_embedded || field.code == embedded_object_code;
    return field.is_auxiliary && !is_embedded;
  });
}

void PatchedFile::detach_copied_members(CompoundEntity& copy) {
  for (EditableRecord& member : copy.members) {
    detach_copy(member);
    if (member.has(330)) member.set(330, copy.head.text(5));
  }
}

void PatchedFile::mark_deleted(const CompoundEntity& compound) {
  deleted_handles_.insert(compound.head.handle());
  for (const EditableRecord& member : compound.members) deleted_handles_.insert(member.handle());
  deleted_handles_.erase(0);
}

void PatchedFile::restore(const CompoundEntity& compound) {
  restore(compound.head);
  for (const EditableRecord& member : compound.members) restore(member);
}

PatchedFile::FileLayout& PatchedFile::layout() {
  if (layout_) return *layout_;
  FileLayout& found = layout_.emplace(FileLayout{});
  RecordCursor records(source.bytes);
  found.first_section = records.next_begin();
  std::string section;
  std::string table;
  // Stop at the entities, of which there may be millions. All that is needed comes before them.
  for (Record record; section != "entities" && records.read(record);) {
    if (record.type == "section") {
      section = to_lower(record.text(2));
      found.start_of_entities = std::max(record.begin, found.first_section);
      if (section == "header") found.header.emplace(syntax, record.begin);
      if (section != "header" && section != "classes" && found.after_tables == 0)
        found.after_tables = std::max(record.begin, found.first_section);
    } else if (record.type == "endsec") {
      if (section == "tables") found.end_of_tables = record.begin;
      if (section == "blocks") found.end_of_blocks = record.begin;
    } else if (record.type == "table") {
      table = to_lower(record.text(2));
      found.tables[table] = {.head = EditableRecord(syntax, record.begin),
                             .handle = std::string(record.text(5))};
    } else if (record.type == "endtab") {
      found.tables[table].end = record.begin;
    } else if (record.type == "appid" && record.text(2) == own_application) {
      found.application.emplace(syntax, record.begin);
    }
  }
  return found;
}

// Creates the table if the file lacks it.
PatchedFile::SymbolTable& PatchedFile::table(std::string_view name) {
  SymbolTable& found = layout().tables[to_lower(name)];
  if (found.head) return found;
  found.head = EditableRecord(syntax, {syntax.field(0, "TABLE"), syntax.field(2, name)});
  if (is_at_least(AcadVersion::r13)) {
    found.handle = new_handle(HandleUse::other, 0);
    if (!found.handle.empty()) found.head->set(5, found.handle);
    found.head->set(330, "0");
  }
  add_subclass(*found.head, "AcDbSymbolTable");
  return found;
}

EditableRecord PatchedFile::new_table_record(std::string_view table_name, std::string_view subclass,
                                             std::string_view name) {
  EditableRecord record = new_record(table_name, table(table_name).handle);
  add_subclass(record, "AcDbSymbolTableRecord");
  add_subclass(record, subclass);
  record.set(2, name);
  record.set(70, 0);
  return record;
}

void PatchedFile::add_to_table(std::string_view name, std::string_view record) {
  table(name).added += record;
  ++table(name).added_count;
}

std::string PatchedFile::unused_block_name(std::string_view stem) {
  for (;;) {
    std::string name = fmt::format("{}{}", stem, ++last_block_number_);
    if (!contents.blocks.contains(to_lower(name))) return name;
  }
}

PlannedBlock PatchedFile::start_block(std::string name) {
  if (!is_at_least(AcadVersion::r13)) return {std::move(name)};
  EditableRecord record = new_table_record("BLOCK_RECORD", "AcDbBlockTableRecord", name);
  record.remove({70});
  add_to_table("BLOCK_RECORD", record.bytes());
  return {std::move(name), std::string(record.text(5))};
}

std::vector<Field> PatchedFile::fields_of(const std::function<void(Output&)>& print) const {
  std::vector<Field> fields = syntax.fields(print);
  if (!is_at_least(AcadVersion::r13))
    std::erase_if(fields, [](const Field& field) { return field.code == 100; });
  return fields;
}

std::string PatchedFile::bytes_of(const std::function<void(Output&)>& print) const {
  return EditableRecord(syntax, fields_of(print)).bytes();
}

void PatchedFile::add_block(const PlannedBlock& block, std::string_view records) {
  new_blocks_ += bytes_of([&](Output& out) {
    write_block_start(block, other_handle_, out);
    write_block_entities(block, contents.version(), other_handle_, out);
  });
  new_blocks_ += records;
  new_blocks_ += bytes_of([&](Output& out) { write_block_end(block, other_handle_, out); });
}

void PatchedFile::replace_entities_of(const Block& block, std::vector<PlannedEntity> entities) {
  RecordCursor records = block.start;
  for (Record record; more_entities(records) && records.read(record);)
    deleted_handles_.insert(parse_handle(record.text(5)));
  deleted_handles_.erase(0);
  const PlannedBlock planned{.owner = block.owner != 0 ? fmt::format("{:X}", block.owner) : "",
                             .entities = std::move(entities)};
  patches.replace({block.start.next_begin(), records.next_begin()}, bytes_of([&](Output& out) {
                    write_block_entities(planned, contents.version(), other_handle_, out);
                  }));
}

void PatchedFile::finish_blocks() {
  if (new_blocks_.empty()) return;
  if (layout().end_of_blocks)
    return patches.insert(*layout().end_of_blocks, std::move(new_blocks_));
  if (!contents.blocks.empty()) throw Error("its blocks come after its entities");
  patches.insert(layout().start_of_entities, section("BLOCKS", new_blocks_));
}

bool PatchedFile::has_variable(std::string_view name) {
  std::optional<EditableRecord>& header = layout().header;
  return header && value_of(*header, name) != header->fields.end();
}

void PatchedFile::set_variable(std::string_view name, Field value) {
  if (has_variable(name)) {
    *value_of(*layout().header, name) = std::move(value);
  } else {
    new_variables_.insert(new_variables_.end(), {syntax.field(9, name), std::move(value)});
  }
}

void PatchedFile::scale_variable(std::string_view name, double factor) {
  if (std::abs(factor - 1) <= 1e-12) return;
  const double old =
      has_variable(name) ? syntax.tag_of(*value_of(*layout().header, name)).number() : 1;
  set_variable(name, syntax.field(40, without_float_noise(old * factor)));
}

std::string PatchedFile::section(std::string_view name, std::string_view records) const {
  return EditableRecord(syntax, {syntax.field(0, "SECTION"), syntax.field(2, name)})
             .bytes()
             .append(records) +
         EditableRecord(syntax, {syntax.field(0, "ENDSEC")}).bytes();
}

// Extended data needs an APPID record. In a text file that lacks it, comments are used instead, so
// that nothing but the entity changes. The first tag, which names the application, is then dropped.
// A binary file cannot hold comments.
void PatchedFile::set_own_data(EditableRecord& entity, const OwnData& own) {
  if (own == own_data_of(entity.record())) return;
  std::vector<Field> data = syntax.fields([&](Output& out) { write_own_data(own, out); });
  if (!data.empty() && !contents.own && syntax.is_binary()) needs_application_ = true;
  if (!data.empty() && !contents.own && !syntax.is_binary()) {
    data.erase(data.begin());
    for (Field& field : data) field = {comment_code, as_own_comment(field.code, field.value)};
  }
  entity.set_own_data(data);
}

// Adds or updates linepick's APPID record, which holds the file's own data.
void PatchedFile::write_own_appid(const OwnFileData& file_data) {
  const bool is_up_to_date =
      contents.own ? file_data == *contents.own : file_data == OwnFileData{} && !needs_application_;
  if (is_up_to_date) return;
  const std::optional<EditableRecord>& old = layout().application;
  EditableRecord record =
      old ? *old : new_table_record("APPID", "AcDbRegAppTableRecord", own_application);
  record.set_own_data(syntax.fields([&](Output& out) { write_own_file_data(file_data, out); }));
  old ? patches.replace(old->range, record.bytes()) : add_to_table("APPID", record.bytes());
}

void PatchedFile::finish_tables() {
  std::string new_tables;
  for (auto& [name, table] : layout().tables) {
    if (table.added.empty()) continue;
    const bool is_new = table.head->range.size() == 0;
    // Group 70 is the table's capacity, which programs have ignored since R13.
    if (is_new || !is_at_least(AcadVersion::r13))
      table.head->set(70, std::min(table.head->integer(70) + table.added_count, INT16_MAX));
    if (is_new) {
      new_tables += table.head->bytes() + table.added +
                    EditableRecord(syntax, {syntax.field(0, "ENDTAB")}).bytes();
    } else {
      if (table.end == 0) throw Error("one of its tables has no end");
      patches.replace(table.head->range, table.head->bytes());
      patches.insert(table.end, table.added);
    }
  }
  if (new_tables.empty()) return;
  layout().end_of_tables ? patches.insert(*layout().end_of_tables, new_tables)
                         : patches.insert(layout().after_tables, section("TABLES", new_tables));
}

void PatchedFile::finish(const OwnFileData& file_data) {
  write_own_appid(file_data);
  if (free_handle_ != contents.free_handle && has_variable("$HANDSEED"))
    set_variable("$HANDSEED", syntax.field(5, fmt::format("{:X}", free_handle_)));
  if (!layout_ && new_blocks_.empty()) return;  // so no variable or table has been touched

  // The variables are patched one by one. Replacing the whole header would override the patch that
  // renames the current layer in it.
  const std::string added = EditableRecord(syntax, new_variables_).bytes();
  if (const std::optional<EditableRecord>& header = layout().header) {
    const EditableRecord old(syntax, header->range.begin);
    for (std::size_t i = 0; i < old.fields.size(); ++i) {
      // A field that has no raw bytes has been given a new value.
      if (header->fields[i].raw.empty())
        patches.replace(old.range_of(old.fields[i]),
                        EditableRecord(syntax, {header->fields[i]}).bytes());
    }
    if (!added.empty()) patches.insert(header->range.end, added);
  } else if (!added.empty()) {
    patches.insert(layout().first_section, section("HEADER", added));
  }
  finish_tables();
  finish_blocks();
}

}  // namespace linepick::dxf
