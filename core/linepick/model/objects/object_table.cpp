#include <linepick/model/objects/object_table.hpp>

#include <utility>

namespace linepick {

static_assert(sizeof(Membership) == 4, "every segment of a drawing with objects pays for this");

std::vector<SegmentId> ObjectTable::boundary_ids() const {
  std::vector<SegmentId> ids;
  for (SegmentId first = 0; const auto& page : members_.all()) {
    for (SegmentId i = 0; page && page->boundary_count > 0 && i < side_table_page_size; ++i) {
      if (page->members[i].is_boundary) ids.push_back(first + i);
    }
    first += side_table_page_size;
  }
  return ids;
}

void ObjectTable::set(ObjectId id, Object object) {
  ObjectPage& page = objects_.writable(id);
  const std::size_t index = id % side_table_page_size;
  if (page.size() <= index) page.resize(index + 1);
  has_shapes_ = has_shapes_ || object.is_a_shape();
  has_content_ = has_content_ || object.content;
  has_dimensions_ = has_dimensions_ || (object.content && object.content->dimension() != nullptr);
  const bool is_like_the_last = index > 0 && page[index - 1] && *page[index - 1] == object;
  page[index] =
      is_like_the_last ? page[index - 1] : std::make_shared<const Object>(std::move(object));
  id_limit_ = std::max(id_limit_, id + 1);
}

void ObjectTable::set_membership(SegmentId id, Membership membership) {
  MemberPage& page = members_.writable(id);
  const Membership old = std::exchange(page.members[id % side_table_page_size], membership);
  for (std::size_t* const count : {&page.boundary_count, &boundary_count_})
    *count = *count + (membership.is_boundary ? 1 : 0) - (old.is_boundary ? 1 : 0);
}

}  // namespace linepick
