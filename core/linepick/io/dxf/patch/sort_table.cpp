#include <linepick/io/dxf/patch/sort_table.hpp>

#include <algorithm>

namespace linepick::dxf {
namespace {

// Returns the handles of all entities from the bottom up. Those that are not shown keep their
// places among the lines.
std::vector<std::uint64_t> wanted_draw_order(const Block& model, const SavePlan& plan,
                                             const std::map<PartIndex, WrittenHandles>& written) {
  std::vector<std::uint64_t> order;
  const auto add = [&](PartIndex part, std::vector<std::uint64_t> WrittenHandles::* side) {
    if (const auto found = written.find(part); found != written.end())
      std::ranges::copy(found->second.*side, std::back_inserter(order));
  };

  const std::vector<SourcePart>& parts = plan.source().map.parts;
  // Skip the parts in the block *Model_Space, which come first and are not sorted.
  PartIndex part = 0;
  while (part < parts.size() && parts[part].begin() < model.start.next_begin()) ++part;
  // The parts are in the old draw order too, so the two lists are walked together. A changed part's
  // entities are replaced by those that were written for it.
  for (auto entity = model.draw_order.begin(); entity != model.draw_order.end();) {
    if (part == parts.size() || entity->start.next_begin() != parts[part].begin()) {
      order.push_back(entity++->handle);
      continue;
    }
    add(part, &WrittenHandles::before_or_within);
    for (;
         entity != model.draw_order.end() && parts[part].bytes().holds(entity->start.next_begin());
         ++entity) {
      if (plan.is_untouched(part)) order.push_back(entity->handle);
    }
    add(part++, &WrittenHandles::after);
  }
  add(no_part, &WrittenHandles::after);
  return order;
}

}  // namespace

// The new sort handles are the entities' own handles, reassigned in rising order.
void patch_sort_table(PatchedFile& file, const SavePlan& plan,
                      const std::map<PartIndex, WrittenHandles>& written) {
  if (file.contents.model.empty() || !file.contents.model.back().sort_table) return;
  const Block& model = file.contents.model.back();
  const SortTable& old = *model.sort_table;
  std::vector<std::uint64_t> order = wanted_draw_order(model, plan, written);
  for (std::uint64_t& handle : order) handle = file.stand_in_for(handle);
  // The old table will do if it gives this order and at least one of its entries survives, because
  // a reader ignores an empty table.
  const auto has_an_entry = [&](std::uint64_t handle) {
    return old.sort_handles.contains(handle) && !file.deleted_handles().contains(handle);
  };
  if (std::ranges::is_sorted(order, {},
                             [&](std::uint64_t handle) { return old.rank_of(handle); }) &&
      std::ranges::any_of(order, has_an_entry))
    return;

  EditableRecord table(file.syntax, old.begin);
  // Each entry is an entity's handle (331) followed by the handle that it is sorted by (5).
  const auto first = std::ranges::find(table.fields, 331, &Field::code);
  const auto last = std::ranges::find_if(first, table.fields.end(), [](const Field& field) {
    return field.code != 331 && field.code != 5;
  });
  std::vector<std::uint64_t> rising = order;
  std::ranges::sort(rising);
  std::vector<Field> entries;
  for (std::size_t i = 0; i < order.size(); ++i) {
    entries.push_back(file.syntax.field(331, fmt::format("{:X}", order[i])));
    entries.push_back(file.syntax.field(5, fmt::format("{:X}", rising[i])));
  }
  table.fields.insert(table.fields.erase(first, last), entries.begin(), entries.end());
  file.patches.replace(table.range, table.bytes());
}

}  // namespace linepick::dxf
