#include <linepick/io/dxf/patch/block_remainders.hpp>

#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/dxf/reading/fills.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>

namespace linepick::dxf {

bool BlockRemainders::strip_lines_from(CompoundEntity& insert) {
  if (painted_.empty()) {
    for (const auto& [frame, offset] : file_.source.map.frames) painted_.insert(offset);
  }
  const Block* const block = file_.contents.block_of(insert.head.record());
  if (block == nullptr) return true;  // its block is missing, or is in another file
  Remainder& remainder = remainder_of(*block);
  // An attribute definition is shown only if it is constant.
  const auto shows = [](const CompoundEntity& entity) {
    return entity.head.type() != "attdef" ||
           (entity.head.integer(70) & constant_attribute_flag) != 0;
  };
  // The members are the attributes and a SEQEND, so fewer than two means no attributes.
  if (insert.members.size() < 2 && std::ranges::none_of(remainder.entities, shows)) return false;
  if (remainder.name.empty())
    remainder.name = write_block(insert.head.text(2), *block, remainder.entities);
  insert.head.set(2, remainder.name);
  return true;
}

// Collects the block's entities that the drawing does not hold, and strips its nested INSERTs in
// turn. The recursion ends, because the reader has refused any block that contains itself.
BlockRemainders::Remainder& BlockRemainders::remainder_of(const Block& block) {
  if (const auto known = remainders_.find(&block); known != remainders_.end()) return known->second;
  Remainder remainder;
  for (std::size_t offset = block.start.next_begin();;) {
    CompoundEntity entity = layers_.load(offset, /*in_a_block=*/true);
    offset = entity.range().end;
    const std::string type = entity.head.type();
    if (type.empty() || type.starts_with("end") || type.starts_with("eof") || type == "block" ||
        type == "section")
      break;
    const Record record = entity.head.record();
    const bool is_drawn = is_shape(record) || (is_a_fill(type) && read_fill(record)) ||
                          painted_.contains(entity.head.range.begin);
    if (!is_drawn && (type != "insert" || strip_lines_from(entity)))
      remainder.entities.push_back(std::move(entity));
  }
  return remainders_[&block] = std::move(remainder);
}

// Adds a block of these entities to the file, and returns its name, which is made from `old_name`.
std::string BlockRemainders::write_block(std::string_view old_name, const Block& block,
                                         std::vector<CompoundEntity> entities) {
  // Only plain characters are kept. In particular, names that start with * are reserved.
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
  std::string stem(old_name.substr(0, 20));
  std::ranges::replace_if(stem, std::not_fn(is_plain), '_');
  std::string name = stem + "_REST";
  for (int number = 2;
       file_.contents.blocks.contains(to_lower(name)) || !new_names_.insert(to_lower(name)).second;
       ++number)
    name = fmt::format("{}_REST{}", stem, number);

  const std::string owner = file_.start_block(name).owner;
  const auto new_delimiter = [&](std::string_view type, std::string_view subclass) {
    EditableRecord record = file_.new_record(type, owner);
    file_.add_subclass(record, "AcDbEntity");
    record.set(8, "0");
    file_.add_subclass(record, subclass);
    return record;
  };
  const auto is_a_definition = [](const CompoundEntity& entity) {
    return entity.head.type() == "attdef";
  };
  EditableRecord start = new_delimiter("BLOCK", "AcDbBlockBegin");
  start.set(2, name);
  // Flag 2 says that the block has attribute definitions.
  start.set(70, std::ranges::any_of(entities, is_a_definition) ? 2 : 0);
  start.set(10, block.base.x);
  start.set(20, block.base.y);
  start.set(30, block.base.z);
  start.set(3, name);  // DXF states the name twice
  start.set(1, "");    // the path of an external reference

  std::string bytes = start.bytes();
  for (CompoundEntity& entity : entities) {
    if (entity.head.type() == "hatch") detach_hatch(entity.head);
    file_.detach_copy(entity.head);
    if (!owner.empty() && entity.head.has(330)) entity.head.set(330, owner);
    file_.detach_copied_members(entity);
    entity.append_to(bytes);
  }
  file_.add_block(bytes + new_delimiter("ENDBLK", "AcDbBlockEnd").bytes());
  return name;
}

}  // namespace linepick::dxf
