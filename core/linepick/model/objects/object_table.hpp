// The side table that holds a drawing's objects, and says which of them each segment is in. A
// drawing that has never had an object has no table.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/objects/object.hpp>
#include <linepick/model/side_table.hpp>

namespace linepick {

using detail::ObjectTable;

class detail::ObjectTable {
 public:
  // For `no_object`, and any id that is not in use, this returns `unused`.
  const Object& operator[](ObjectId id) const {
    const ObjectPage* const page = objects_.find(id);
    const std::size_t index = id % side_table_page_size;
    return page != nullptr && index < page->size() && (*page)[index] ? *(*page)[index] : unused;
  }
  // No id from this one up has been used.
  ObjectId id_limit() const { return id_limit_; }

  Membership membership_of(SegmentId id) const {
    const MemberPage* const page = members_.find(id);
    return page != nullptr ? page->members[id % side_table_page_size] : Membership{};
  }
  // Returns the ids of all boundary segments in ascending order, including deleted ones.
  std::vector<SegmentId> boundary_ids() const;
  bool has_boundaries() const { return boundary_count_ > 0; }
  // Whether any shape has ever been in the table. If none has, it holds only groups.
  bool has_shapes() const { return has_shapes_; }
  // These two are like it.
  bool has_content() const { return has_content_; }
  bool has_dimensions() const { return has_dimensions_; }

  void set(ObjectId id, Object object);
  void set_membership(SegmentId id, Membership membership);

  static inline const Object unused{.kind = Object::Kind::transparent_group};

 private:
  // Neighbours that are equal, as a file's many groups often are, share one value.
  using ObjectPage = std::vector<std::shared_ptr<const Object>>;
  struct MemberPage {
    std::array<Membership, side_table_page_size> members{};
    std::size_t boundary_count = 0;
  };

  SideTablePages<ObjectPage> objects_;
  SideTablePages<MemberPage> members_;
  ObjectId id_limit_ = 1;
  std::size_t boundary_count_ = 0;
  bool has_shapes_ = false;
  bool has_content_ = false;
  bool has_dimensions_ = false;
};

inline const Object& object_with_id(const Drawing& drawing, ObjectId id) {
  return drawing.objects() != nullptr ? (*drawing.objects())[id] : ObjectTable::unused;
}

inline ObjectId object_id_limit(const Drawing& drawing) {
  return drawing.objects() != nullptr ? drawing.objects()->id_limit() : 1;
}

inline Membership membership_of(const Drawing& drawing, SegmentId id) {
  return drawing.objects() != nullptr ? drawing.objects()->membership_of(id) : Membership{};
}

// Returns the object that the segment is directly in. If there is none, the result has no fill, no
// parent and a stroke, so most callers need not check.
inline const Object& object_of(const Drawing& drawing, SegmentId id) {
  return object_with_id(drawing, membership_of(drawing, id).object);
}

// Whether the segment only bounds a fill, and so is not a line.
inline bool is_boundary(const Drawing& drawing, SegmentId id) {
  return membership_of(drawing, id).is_boundary;
}

inline bool has_boundaries(const Drawing& drawing) {
  return drawing.objects() != nullptr && drawing.objects()->has_boundaries();
}

inline bool has_shapes(const Drawing& drawing) {
  return drawing.objects() != nullptr && drawing.objects()->has_shapes();
}

}  // namespace linepick
