#include <linepick/backdrop/dxf/block_index.hpp>

#include <linepick/io/dxf/reading/shapes.hpp>

namespace linepick::dxf::backdrop {

Kind kind_of(const Record& entity, Within within) {
  const std::string& type = entity.type;
  if (type == "text") return Kind::text;
  if (type == "mtext") return Kind::mtext;
  if (type == "hatch") return Kind::hatch;
  if (type == "solid" || type == "trace") return Kind::solid;
  if (type == "leader") return Kind::leader;
  if (type == "multileader" || type == "mleader") return Kind::multileader;
  if (type == "insert") return Kind::insert;
  if (type.ends_with("dimension")) return Kind::dimension;
  if (type == "acad_table") return Kind::table;
  try {
    if (type == "attdef") {
      if (within == Within::model) return Kind::attribute_tag;
      // Any other has an ATTRIB in its place.
      const int flags = entity.integer(70) & (constant_attribute_flag | invisible_attribute_flag);
      return flags == constant_attribute_flag ? Kind::text : Kind::none;
    }
    // A dimension's points are only what it measures from.
    return within == Within::annotation && type != "point" && is_shape(entity) ? Kind::line
                                                                               : Kind::none;
  } catch (const Error&) {
    return Kind::none;
  }
}

const BlockIndex::Places& BlockIndex::look_up(const Block& block, Within within,
                                              std::size_t depth) {
  const auto [known, is_new] = known_.try_emplace({&block, within});
  if (!is_new) return known->second;
  std::vector<Records> places;
  Record entity;
  for (Records records = block.start; more_entities(records);) {
    const Records place = records;
    records.read(entity);
    step_();
    if (may_show(entity, records, within, depth)) places.push_back(place);
  }
  return known->second = std::move(places);
}

bool BlockIndex::may_show(const Record& entity, const Records& rest, Within within,
                          std::size_t depth) {
  const Kind kind = kind_of(entity, within);
  if (kind != Kind::insert) return kind != Kind::none;
  if (rest.next_is("attrib") || depth >= deepest_nesting) return true;
  const Block* const block = contents_.block_of(entity);
  if (block == nullptr) return false;
  const Places& places = look_up(*block, inserted_in(within), depth + 1);
  return !places || !places->empty();
}

}  // namespace linepick::dxf::backdrop
