#include <linepick/backdrop/dxf/styles.hpp>

namespace linepick::dxf::backdrop {
namespace {

// Sets the dimension variable that has this group code in a DIMSTYLE, if leaders use it.
void set_variable(LeaderStyle& style, int code, const Tag& value) {
  // A scale of 0 means that a layout's viewport decides, and model space has none.
  if (code == 40) style.scale = value.number() > 0 ? value.number() : 1;
  if (code == 41) style.arrow_size = value.number();
  if (code == 77) style.text_is_above = value.integer() != 0;
  if (code == 147) style.text_gap = std::abs(value.number());
}

template <class Map>
Map::mapped_type style_or_default(const Map& styles, const typename Map::key_type& key) {
  const auto found = styles.find(key);
  return found == styles.end() ? typename Map::mapped_type{} : found->second;
}

}  // namespace

StyleTables::StyleTables(std::string_view bytes, const Contents& file) : contents(file) {
  Record record;
  for (RecordCursor records(bytes); records.read(record);) {
    if (record.type == "section" && same_ignoring_case(record.text(2), "entities")) break;
    if (record.type == "block") break;
    try {
      // Group 2 is a style's name, and group 5 its handle.
      if (record.type == "style") {
        const TextStyle style{.width_factor = record.number(41) > 0 ? record.number(41) : 1,
                              .oblique_degrees = record.number(50)};
        text_by_key_[contents.key_of(record.text(2))] = text_by_handle_[record.text(5, "?")] =
            style;
      } else if (record.type == "dimstyle") {
        LeaderStyle& style = leaders_by_key_[contents.key_of(record.text(2))];
        for (const Tag& tag : record.tags) set_variable(style, tag.code, tag);
      }
    } catch (const Error&) {
      continue;  // a malformed style keeps the defaults
    }
  }
}

TextStyle StyleTables::text_named(std::string_view name) const {
  return style_or_default(text_by_key_, contents.key_of(name));
}

TextStyle StyleTables::text_with_handle(std::string_view handle) const {
  return style_or_default(text_by_handle_, handle);
}

// Group 3 names the leader's style. Overrides are in its extended data: the text DSTYLE (group
// 1000), a brace, and then pairs of a variable's group code (in a group 1070) and its value.
LeaderStyle StyleTables::of_leader(const Record& leader) const {
  LeaderStyle style =
      style_or_default(leaders_by_key_, contents.key_of(leader.text(3, "Standard")));
  const std::vector<Tag>& tags = leader.tags;
  std::size_t i = 0;
  while (i < tags.size() && (tags[i].code != 1000 || trim(tags[i].bytes) != "DSTYLE")) ++i;
  for (i += 2; i + 1 < tags.size() && tags[i].code == 1070; i += 2)
    set_variable(style, tags[i].integer(), tags[i + 1]);
  return style;
}

}  // namespace linepick::dxf::backdrop
