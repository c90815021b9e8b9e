// Gives copies of lines copies of the shapes and groups that they are in.
//
// A group is copied if all of its segments are. A shape is copied with its boundary, or with any
// whole path of its outline. Any other line's copy is a plain line.
#pragma once

#include <map>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {

class ObjectCopier {
 public:
  // `ids` are all of the source's segments that are to be copied.
  ObjectCopier(const Drawing& source, std::span<const SegmentId> ids);

  // Starts a set of copies, whose lines are moved by this transform. With `scales_strokes`, their
  // widths are scaled by it too.
  void start(const Transform& transform, bool scales_strokes = false);
  // Returns what the copy of the chain is to be in, adding any objects that it needs to the edit.
  Membership membership_for_copy_of(const Chain& chain, PathEdit& edit);

 private:
  ObjectId copy_of(ObjectId original, PathEdit& edit);

  const Drawing& source_;
  std::vector<bool> is_copied_;  // by object
  Transform transform_;
  Transform of_strokes_;
  std::map<ObjectId, ObjectId> copies_;  // in the current set, by original
};

}  // namespace linepick
