#include <linepick/edit/arranging/object_copier.hpp>

#include <linepick/model/paths.hpp>

namespace linepick {

ObjectCopier::ObjectCopier(const Drawing& source, std::span<const SegmentId> ids)
    : source_(source), is_copied_(object_id_limit(source)) {
  if (source.objects() == nullptr) return;
  std::vector<std::size_t> counts(is_copied_.size());
  for (const SegmentId id : ids) {
    const auto [object, is_a_boundary] = membership_of(source, id);
    if (object_with_id(source, object).is_a_shape())
      is_copied_[object] =
          is_copied_[object] || is_a_boundary || !object_with_id(source, object).has_boundary;
    for (ObjectId outer = object; outer != no_object; outer = object_with_id(source, outer).parent)
      ++counts[outer];
  }

  const ObjectMembers members(source);
  for (ObjectId id = 1; id < counts.size(); ++id) {
    if (!object_with_id(source, id).is_a_shape())
      is_copied_[id] = counts[id] == members.of(id).size();
  }
}

void ObjectCopier::start(const Transform& transform, bool scales_strokes) {
  of_strokes_ = scales_strokes ? Transform{transform.x_axis, transform.y_axis} : Transform{};
  transform_ = transform;
  copies_.clear();
}

// Returns the copy of the object or, if it is not being copied, of the nearest one around it that
// is.
ObjectId ObjectCopier::copy_of(ObjectId original, PathEdit& edit) {
  if (original == no_object) return no_object;
  if (const auto known = copies_.find(original); known != copies_.end()) return known->second;
  Object copy = transformed(object_with_id(source_, original), transform_, of_strokes_);
  copy.parent = copy_of(copy.parent, edit);
  copy.is_background = copy.is_a_layer = false;
  copy.traced_from.reset();
  return copies_[original] = is_copied_[original] ? edit.add_object(copy) : copy.parent;
}

Membership ObjectCopier::membership_for_copy_of(const Chain& chain, PathEdit& edit) {
  const Membership original = membership_of(source_, chain.front().id);
  if (original.object == no_object) return {};
  std::size_t segment_count = 0;
  for (const Line& line : chain) segment_count += line.segment_count();

  const Object& object = object_with_id(source_, original.object);
  const bool is_a_piece = segment_count < path_of(source_, chain.front().id).size();
  if (object.is_a_shape() && !object.has_boundary && is_a_piece) {
    // A shape's paths must be consecutive, so any that come after this piece make another one.
    copies_.erase(original.object);
    return {copy_of(object.parent, edit)};
  }
  return {copy_of(original.object, edit), original.is_boundary};
}

}  // namespace linepick
