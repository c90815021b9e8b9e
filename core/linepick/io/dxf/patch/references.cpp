#include <linepick/io/dxf/patch/references.hpp>

#include <linepick/io/patch/patched_text.hpp>

namespace linepick::dxf {
namespace {

// Whether tags of this group code hold another record's handle.
constexpr bool is_a_pointer(int code) {
  return (code >= 320 && code <= 369) || (code >= 390 && code <= 399) || code == 480 ||
         code == 481 || code == 1005;
}

// Returns the offsets of the records that point at any of the handles.
std::vector<std::size_t> records_pointing_at(const HandleSet& handles, const FileSyntax& syntax) {
  std::vector<std::size_t> found;
  TagCursor tags = syntax.tags_at(syntax.first_offset());
  std::size_t record = tags.offset();
  for (std::size_t offset = record; const auto tag = tags.next(); offset = tags.offset()) {
    if (tag->code == 0 && same_ignoring_case(trim(tag->bytes).substr(0, 3), "eof")) break;
    if (tag->code == 0) record = offset;
    if (is_a_pointer(tag->code) && handles.contains(parse_handle(tag->bytes)) &&
        (found.empty() || found.back() != record))
      found.push_back(record);
  }
  return found;
}

// Whether the record is an emptied group, the association of a dimension with a deleted entity, or
// an object whose owner is deleted.
bool depends_on_deleted(const EditableRecord& record, const HandleSet& deleted) {
  const auto is_deleted = [&](const Field& field) {
    return deleted.contains(parse_handle(field.value));
  };
  const std::string type = record.type();
  // Each group 340 of a GROUP is one of its members.
  if (type == "group") {
    return std::ranges::all_of(
        record.fields, [&](const Field& field) { return field.code != 340 || is_deleted(field); });
  }
  const auto points_at_one = [&](const Field& field) {
    return is_a_pointer(field.code) && is_deleted(field);
  };
  if (type == "dimassoc") return std::ranges::any_of(record.fields, points_at_one);
  // The owner is the group 330 before the first subclass marker. Entities, which have a layer, are
  // exempt, because their owners are set when they are written.
  const auto owner = std::ranges::find_if(record.fields, [](const Field& field) {
    return !field.is_auxiliary && (field.code == 330 || field.code == 100);
  });
  return !record.has(8) && owner != record.fields.end() && owner->code == 330 && is_deleted(*owner);
}

// Whether the record is a hatch that lists any of these handles among its boundary entities.
bool is_bounded_by(const EditableRecord& hatch, const HandleSet& handles) {
  return hatch.type() == "hatch" && std::ranges::any_of(hatch.fields, [&](const Field& field) {
           return field.code == 330 && !field.is_auxiliary &&
                  handles.contains(parse_handle(field.value));
         });
}

// Removes each dangling pointer that is an entry of a list or of an application group, such as the
// reactors. The other dangling ones, and all those in extended data (group 1005), are set to 0.
void clear_dangling_pointers(EditableRecord& record, const HandleSet& deleted) {
  const auto dangles = [&](const Field& field) {
    return is_a_pointer(field.code) && deleted.contains(parse_handle(field.value));
  };
  const std::string type = record.type();
  const bool is_a_list = type == "group" || type == "idbuffer" || type == "sortentstable" ||
                         type == "viewport" || type.find("dictionary") != std::string::npos;
  std::vector<Field> kept;
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    const Field& field = record.fields[i];
    if (!dangles(field)) {
      kept.push_back(field);
    } else if (field.code == 1005 || (!field.is_auxiliary && !is_a_list)) {
      kept.push_back({field.code, "0", {}, field.is_auxiliary});
    } else if (!field.is_auxiliary && !kept.empty() && kept.back().code == 3) {
      kept.pop_back();  // its name in a dictionary
    } else if (type == "sortentstable" && i + 1 < record.fields.size() &&
               record.fields[i + 1].code == 5) {
      ++i;  // its sort handle
    }
  }
  record.fields = std::move(kept);
}

// The last group 97 of each loop counts the entities that it follows.
void associate_hatch(EditableRecord& hatch, std::span<const RecordLinks::Handles> outlines) {
  const FileSyntax& syntax = hatch.syntax();
  std::vector<Field> fields;
  for (Field& field : hatch.fields) {
    const bool ends_a_loop = (field.code == 92 || field.code == 75) && fields.back().code == 97;
    if (ends_a_loop && !outlines.empty()) {
      fields.back() = syntax.field(97, static_cast<double>(outlines.front().size()));
      for (const std::uint64_t handle : outlines.front())
        fields.push_back(syntax.field(330, fmt::format("{:X}", handle)));
      outlines = outlines.subspan(1);
    }
    fields.push_back(std::move(field));
  }
  hatch.fields = std::move(fields);
  hatch.set(71, 1, /*after=*/70);
}

void link_record(EditableRecord& record, const RecordLinks& links) {
  const std::uint64_t handle = record.handle();
  if (const auto found = links.old_reactors.find(handle); found != links.old_reactors.end()) {
    std::erase_if(record.fields, [&](const Field& field) {
      return field.is_auxiliary && field.code == 330 &&
             std::ranges::count(found->second, parse_handle(field.value)) > 0;
    });
  }
  if (const auto found = links.new_reactors.find(handle); found != links.new_reactors.end()) {
    for (const std::uint64_t reactor : found->second) add_reactor(record, reactor);
  }
  if (const auto found = links.outlines.find(handle); found != links.outlines.end())
    associate_hatch(record, found->second);
}

// Removes the list of reactors if it has none left.
void drop_empty_reactors(EditableRecord& record) {
  const auto start =
      std::ranges::adjacent_find(record.fields, [](const Field& one, const Field& next) {
        return one.code == application_group_code && trim(one.value) == reactors_group &&
               next.code == application_group_code;
      });
  if (start != record.fields.end()) record.fields.erase(start, start + 2);
}

}  // namespace

void add_reactor(EditableRecord& record, std::uint64_t handle) {
  std::vector<Field>& fields = record.fields;
  auto start = std::ranges::find_if(fields, [](const Field& field) {
    return field.code == application_group_code && trim(field.value) == reactors_group;
  });
  if (start == fields.end()) {
    start = fields.insert(std::ranges::find(fields, 5, &Field::code) + 1,
                          {{application_group_code, std::string(reactors_group), {}, true},
                           {application_group_code, "}", {}, true}});
  }
  fields.insert(start + 1, {330, fmt::format("{:X}", handle), {}, /*is_auxiliary=*/true});
}

std::string link_records(const RecordLinks& links, std::string bytes) {
  if (links.new_reactors.empty() && links.old_reactors.empty() && links.outlines.empty())
    return bytes;
  const FileSyntax syntax(bytes);
  PatchedText patches(bytes);
  RecordCursor records(bytes);
  for (Record found; records.read(found);) {
    const std::uint64_t handle = found.type != "section" ? parse_handle(found.text(5)) : 0;
    if (handle == 0 || (!links.new_reactors.contains(handle) &&
                        !links.old_reactors.contains(handle) && !links.outlines.contains(handle)))
      continue;
    EditableRecord record(syntax, found.begin);
    link_record(record, links);
    drop_empty_reactors(record);
    patches.replace(record.range, record.bytes());
  }
  return patches.text();
}

// Each loop of a hatch ends with the number of its boundary entities (97), and their handles (330).
void detach_hatch(EditableRecord& hatch) {
  std::vector<Field> kept;
  bool in_boundary_list = false;
  for (Field& field : hatch.fields) {
    const bool starts_boundary_list = field.code == 330 && !kept.empty() && kept.back().code == 97;
    in_boundary_list = field.code == 330 && (in_boundary_list || starts_boundary_list);
    if (starts_boundary_list) kept.back() = hatch.syntax().field(97, 0);
    if (!in_boundary_list) kept.push_back(std::move(field));
  }
  hatch.fields = std::move(kept);
  hatch.set_unless_default({.code = 71, .default_value = 0}, 0);  // the associativity flag
}

std::string remove_references_to(HandleSet deleted, const HandleSet& split, std::string bytes) {
  if (deleted.empty() && split.empty()) return bytes;
  const FileSyntax syntax(bytes);
  std::vector<std::size_t> pointing;
  std::unordered_set<std::size_t> dependents;
  HandleSet changed = split;
  // Each round deletes the records that depend on deleted ones, until a round finds no more.
  for (std::size_t count = SIZE_MAX; count != deleted.size();) {
    count = deleted.size();
    changed.insert(deleted.begin(), deleted.end());
    pointing = records_pointing_at(changed, syntax);
    for (const std::size_t offset : pointing) {
      const EditableRecord record(syntax, offset);
      if (!depends_on_deleted(record, deleted)) continue;
      dependents.insert(offset);
      if (record.handle() != 0) deleted.insert(record.handle());
    }
  }
  if (pointing.empty()) return bytes;

  PatchedText patches(bytes);
  for (const std::size_t offset : pointing) {
    EditableRecord record(syntax, offset);
    if (is_bounded_by(record, changed)) detach_hatch(record);
    clear_dangling_pointers(record, deleted);
    drop_empty_reactors(record);
    patches.replace(record.range, dependents.contains(offset) ? "" : record.bytes());
  }
  return patches.text();
}

}  // namespace linepick::dxf
