#include <linepick/io/dxf/patch/patched_file.hpp>

namespace linepick::dxf {
namespace {

// The tag of the variable's value, or else the end.
std::vector<Field>::iterator value_of(Entity& header, std::string_view name) {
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
          is_from(Version::r2000) ||
          std::ranges::any_of(contents.layers,
                              [](const Record& layer) { return layer.find(370) != nullptr; })),
      free_handle_(contents.free_handle) {}

std::string PatchedFile::new_handle(HandleUse use, SegmentId line) {
  // Entities can do without, but since R13 a table cannot.
  if (contents.free_handle == 0 && (use != HandleUse::other || !is_from(Version::r13))) return "";
  constexpr auto uses = static_cast<std::uint64_t>(HandleUse::other) + 1;
  if (use == HandleUse::other) line = other_handles_++;
  const std::uint64_t handle = contents.free_handle + uses * line + static_cast<std::uint64_t>(use);
  free_handle_ = std::max(free_handle_, handle + 1);
  return fmt::format("{:X}", handle);
}

Entity PatchedFile::new_record(std::string_view type, std::string_view owner, HandleUse use,
                               SegmentId line) {
  Entity record(syntax, {syntax.field(0, type)});
  if (const std::string handle = new_handle(use, line); !handle.empty()) record.set(5, handle);
  if (!owner.empty() && is_from(Version::r13)) record.set(330, owner);
  return record;
}

void PatchedFile::add_subclass(Entity& record, std::string_view name) const {
  if (is_from(Version::r13)) record.fields.push_back(syntax.field(100, name));
}

void PatchedFile::make_new(Entity& copy, HandleUse use, SegmentId line) {
  if (copy.has(5)) copy.set(5, new_handle(use, line));
  bool is_embedded = false;
  std::erase_if(copy.fields, [&](const Field& field) {
    is_embedded = is_embedded || field.code == embedded_object_code;
    return field.is_aside && !is_embedded;
  });
}

void PatchedFile::make_members_new(Compound& copy) {
  for (Entity& member : copy.members) {
    make_new(member);
    if (member.has(330)) member.set(330, copy.head.text(5));
  }
}

void PatchedFile::take_out(const Compound& compound) {
  taken_out_.insert(compound.head.handle());
  for (const Entity& member : compound.members) taken_out_.insert(member.handle());
  taken_out_.erase(0);
}

void PatchedFile::put_back(const Compound& compound) {
  put_back(compound.head);
  for (const Entity& member : compound.members) put_back(member);
}

PatchedFile::Outline& PatchedFile::outline() {
  if (outline_) return *outline_;
  Outline& found = outline_.emplace(Outline{});
  Records records(source.bytes);
  found.first_section = records.next_begin();
  std::string section;
  std::string table;
  // There may be millions of entities, and what is wanted comes before them.
  for (Record record; section != "entities" && records.read(record);) {
    if (record.type == "section") {
      section = to_lower(record.text(2));
      if (section == "header") found.header.emplace(syntax, record.begin);
      if (section != "header" && section != "classes" && found.after_tables == 0)
        found.after_tables = std::max(record.begin, found.first_section);
    } else if (record.type == "endsec") {
      if (section == "tables") found.end_of_tables = record.begin;
      if (section == "blocks") found.end_of_blocks = record.begin;
    } else if (record.type == "table") {
      table = to_lower(record.text(2));
      found.tables[table] = {Entity(syntax, record.begin), 0, std::string(record.text(5))};
    } else if (record.type == "endtab") {
      found.tables[table].end = record.begin;
    } else if (record.type == "appid" && record.text(2) == own_application) {
      found.application.emplace(syntax, record.begin);
    }
  }
  return found;
}

PatchedFile::Table& PatchedFile::table(std::string_view name) {
  Table& found = outline().tables[to_lower(name)];
  if (found.head) return found;
  found.head = Entity(syntax, {syntax.field(0, "TABLE"), syntax.field(2, name)});
  if (is_from(Version::r13)) {
    found.handle = new_handle(HandleUse::other, 0);
    if (!found.handle.empty()) found.head->set(5, found.handle);
    found.head->set(330, "0");
  }
  add_subclass(*found.head, "AcDbSymbolTable");
  return found;
}

Entity PatchedFile::new_table_record(std::string_view table_name, std::string_view subclass,
                                     std::string_view name) {
  Entity record = new_record(table_name, table(table_name).handle);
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

void PatchedFile::add_block(std::string records) {
  if (!outline().end_of_blocks) throw Error("its blocks come after its entities");
  patches.insert(*outline().end_of_blocks, std::move(records));
}

bool PatchedFile::has_variable(std::string_view name) {
  std::optional<Entity>& header = outline().header;
  return header && value_of(*header, name) != header->fields.end();
}

void PatchedFile::set_variable(std::string_view name, Field value) {
  if (has_variable(name)) {
    *value_of(*outline().header, name) = std::move(value);
  } else {
    new_variables_.insert(new_variables_.end(), {syntax.field(9, name), std::move(value)});
  }
}

std::string PatchedFile::section(std::string_view name, std::string_view records) const {
  return Entity(syntax, {syntax.field(0, "SECTION"), syntax.field(2, name)})
             .bytes()
             .append(records) +
         Entity(syntax, {syntax.field(0, "ENDSEC")}).bytes();
}

// Extended data needs a record in the table of applications, and so a handle. A comment changes
// nothing but its entity, but a binary file can have none.
void PatchedFile::set_own_data(Entity& entity, const OwnData& own) {
  if (own == own_data_of(entity.record())) return;
  std::vector<Field> data = syntax.fields([&](Output& out) { write_own_data(own, out); });
  if (!data.empty() && !contents.own && syntax.is_binary()) needs_application_ = true;
  if (!data.empty() && !contents.own && !syntax.is_binary()) {
    data.erase(data.begin());
    for (Field& field : data) field = {comment_code, as_own_comment(field.code, field.value)};
  }
  entity.set_own_data(data);
}

void PatchedFile::finish_application(const OwnFrame& frame) {
  if (contents.own ? frame == *contents.own : frame == OwnFrame{} && !needs_application_) return;
  const std::optional<Entity>& old = outline().application;
  Entity record = old ? *old : new_table_record("APPID", "AcDbRegAppTableRecord", own_application);
  record.set_own_data(syntax.fields([&](Output& out) { write_own_frame(frame, out); }));
  old ? patches.replace(old->range, record.bytes()) : add_to_table("APPID", record.bytes());
}

void PatchedFile::finish_tables() {
  std::string new_tables;
  for (auto& [name, table] : outline().tables) {
    if (table.added.empty()) continue;
    const bool is_new = table.head->range.size() == 0;
    // It is the most that the table may hold, and no program has minded since R13.
    if (is_new || !is_from(Version::r13))
      table.head->set(70, std::min(table.head->integer(70) + table.added_count, INT16_MAX));
    if (is_new) {
      new_tables +=
          table.head->bytes() + table.added + Entity(syntax, {syntax.field(0, "ENDTAB")}).bytes();
    } else {
      if (table.end == 0) throw Error("one of its tables has no end");
      patches.replace(table.head->range, table.head->bytes());
      patches.insert(table.end, table.added);
    }
  }
  if (new_tables.empty()) return;
  outline().end_of_tables ? patches.insert(*outline().end_of_tables, new_tables)
                          : patches.insert(outline().after_tables, section("TABLES", new_tables));
}

void PatchedFile::finish(const OwnFrame& frame) {
  finish_application(frame);
  if (free_handle_ != contents.free_handle && has_variable("$HANDSEED"))
    set_variable("$HANDSEED", syntax.field(5, fmt::format("{:X}", free_handle_)));
  if (!outline_) return;

  // The header's variables are patched one by one, as one of them names a layer.
  const std::string added = Entity(syntax, new_variables_).bytes();
  if (const std::optional<Entity>& header = outline().header) {
    const Entity old(syntax, header->range.begin);
    for (std::size_t i = 0; i < old.fields.size(); ++i) {
      if (header->fields[i].raw.empty())
        patches.replace(old.range_of(old.fields[i]), Entity(syntax, {header->fields[i]}).bytes());
    }
    if (!added.empty()) patches.insert(header->range.end, added);
  } else if (!added.empty()) {
    patches.insert(outline().first_section, section("HEADER", added));
  }
  finish_tables();
}

}  // namespace linepick::dxf
