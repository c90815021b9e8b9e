// Finds the segments of whole shapes and groups, for selecting them, and tells which of those a
// selection holds whole. Shapes, groups and boundaries are described in model/objects/object.hpp.
#pragma once

#include <unordered_map>

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>

namespace linepick {

// Returns the shapes that hold any of these segments, in ascending order.
std::vector<ObjectId> shapes_of(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns the editable segments of the object and of all that is in it.
std::vector<SegmentId> segments_of_object(const Document& document, ObjectId object);
// Returns the segments of this one's shape or, if it is in none, of its path.
std::vector<SegmentId> whole_shape_of(const Document& document, SegmentId id);
// Returns all segments of each boundary that has any among these.
std::vector<SegmentId> whole_boundaries(const Drawing& drawing, std::span<const SegmentId> ids);

// These return the segments of the boundaries that are wholly inside the area, and of those that
// have an edge in it.
std::vector<SegmentId> boundaries_enclosed_by(const Document& document, const Box& area);
std::vector<SegmentId> boundaries_touched_by(const Document& document, const Box& area);

// Tells which objects a set of segments holds whole. Members on hidden or locked layers do not
// count, since they cannot be selected. It refers to its arguments, and so must not outlive them.
class WholeObjects {
 public:
  WholeObjects(const Drawing& drawing, const ObjectMembers& members, const IdSet& ids)
      : drawing_(drawing), members_(members), ids_(ids) {}

  bool holds(ObjectId object);
  // Returns the outermost whole group that is around the segment and can be picked, or `no_object`.
  ObjectId outermost_group_around(SegmentId id);
  // Returns those groups for all of the segments, in ascending order.
  std::vector<ObjectId> outermost_groups();

 private:
  const Drawing& drawing_;
  const ObjectMembers& members_;
  const IdSet& ids_;
  std::unordered_map<ObjectId, bool> is_held_;
};

}  // namespace linepick
