#include <linepick/io/dxf/reading/draw_order.hpp>

#include <algorithm>

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf {

// The first group 330 is the table's owner, and the last is the block that it sorts.
SortTable::SortTable(const Record& record) : begin(record.begin) {
  std::uint64_t entity = 0;
  for (const Tag& tag : record.tags) {
    if (tag.code == 330) block = parse_handle(tag.bytes);
    if (tag.code == 331) entity = parse_handle(tag.bytes);
    if (tag.code == 5 && entity != 0)
      sort_handles[std::exchange(entity, 0)] = parse_handle(tag.bytes);
  }
}

// AutoCAD draws an entity whose sort handle is 0 last.
std::pair<std::uint64_t, std::uint64_t> SortTable::rank_of(std::uint64_t handle) const {
  const auto found = sort_handles.find(handle);
  const std::uint64_t rank = found != sort_handles.end() ? found->second : handle;
  return {rank != 0 ? rank : UINT64_MAX, handle};
}

void sort_block(Block& block, SortTable table) {
  if (table.sort_handles.empty()) return;
  block.draw_order.clear();
  Record entity;
  for (RecordCursor records = block.start; more_entities(records);) {
    const bool is_a_member = member_comes_next(records);
    const RecordCursor start = records;
    records.read(entity);
    if (!is_a_member) block.draw_order.push_back({start, parse_handle(entity.text(5))});
  }
  // A save could not list an entity that has no handle, so the table is then ignored.
  if (std::ranges::count(block.draw_order, 0U, &SortedEntity::handle) > 0)
    return block.draw_order.clear();
  std::ranges::stable_sort(block.draw_order, {},
                           [&](const SortedEntity& one) { return table.rank_of(one.handle); });
  block.sort_table = std::move(table);
}

}  // namespace linepick::dxf
