#include <linepick/backdrop/dxf/block_index.hpp>

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>

namespace linepick::dxf::backdrop {

BackdropKind kind_of(const Record& entity, BlockScope scope) {
  const std::string& type = entity.type;
  if (type == "text") return BackdropKind::text;
  if (type == "mtext") return BackdropKind::mtext;
  if (is_a_fill(type))
    return scope == BlockScope::annotation ? BackdropKind::fill : BackdropKind::none;
  if (type == "leader") return BackdropKind::leader;
  if (type == "multileader" || type == "mleader") return BackdropKind::multileader;
  if (type == "insert") return BackdropKind::insert;
  if (type.ends_with("dimension")) return BackdropKind::dimension;
  if (type == "acad_table") return BackdropKind::table;
  try {
    if (type == "attdef") {
      if (scope == BlockScope::model) return BackdropKind::attribute_tag;
      // In a block, only a constant attribute is shown. For any other, the INSERT has an ATTRIB.
      const int flags = entity.integer(70) & (constant_attribute_flag | invisible_attribute_flag);
      return flags == constant_attribute_flag ? BackdropKind::text : BackdropKind::none;
    }
    // A dimension's POINTs are only its definition points.
    return scope == BlockScope::annotation && type != "point" && is_shape(entity)
               ? BackdropKind::line
               : BackdropKind::none;
  } catch (const Error&) {
    return BackdropKind::none;
  }
}

const BlockIndex::Places& BlockIndex::look_up(const Block& block, BlockScope scope,
                                              std::size_t depth) {
  const auto [known, is_new] = known_.try_emplace({&block, scope});
  if (!is_new) return known->second;
  std::vector<RecordCursor> places;
  Record entity;
  for (RecordCursor records = block.start; more_entities(records);) {
    const RecordCursor place = records;
    records.read(entity);
    step_();
    if (may_show(entity, records, scope, depth)) places.push_back(place);
  }
  return known->second = std::move(places);
}

// An INSERT is ruled out only if it has no attributes and its block is known to show nothing.
bool BlockIndex::may_show(const Record& entity, const RecordCursor& rest, BlockScope scope,
                          std::size_t depth) {
  const BackdropKind kind = kind_of(entity, scope);
  if (kind != BackdropKind::insert) return kind != BackdropKind::none;
  if (rest.next_is("attrib") || depth >= max_nesting) return true;
  const Block* const block = contents_.block_of(entity);
  if (block == nullptr) return false;
  const Places& places = look_up(*block, scope_of_insert(scope), depth + 1);
  return !places || !places->empty();
}

}  // namespace linepick::dxf::backdrop
