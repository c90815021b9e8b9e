#include <linepick/io/dxf/reading/groups.hpp>

#include <algorithm>

namespace linepick::dxf {

FileGroup::FileGroup(const Record& record)
    : begin(record.begin), is_named(record.find(70) != nullptr && record.integer(70) == 0) {
  for (const Tag& tag : record.tags) {
    if (tag.code == 340 && parse_handle(tag.bytes) != 0) members.push_back(parse_handle(tag.bytes));
  }
}

FileGroups::FileGroups(std::vector<FileGroup> groups) {
  std::ranges::stable_sort(groups, std::greater(),
                           [](const FileGroup& group) { return group.members.size(); });
  std::vector<std::size_t> depths{0};  // by id
  for (FileGroup& group : groups) {
    if (group.members.empty()) break;
    group.parent = around(group.members.front());
    const auto is_in_the_parent = [&](std::uint64_t one) { return around(one) == group.parent; };
    if (depths[group.parent] >= max_nesting ||
        !std::ranges::all_of(group.members, is_in_the_parent))
      continue;
    for (const std::uint64_t member : group.members)
      innermost_[member] = static_cast<ObjectId>(depths.size());
    depths.push_back(depths[group.parent] + 1);
    groups_.push_back(std::move(group));
  }
}

ObjectId FileGroups::around(const Record& entity) const {
  return groups_.empty() ? no_object : around(parse_handle(entity.text(5)));
}

ObjectId FileGroups::around(std::uint64_t handle) const {
  const auto found = innermost_.find(handle);
  return found != innermost_.end() ? found->second : no_object;
}

}  // namespace linepick::dxf
