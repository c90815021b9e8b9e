// Reads GROUP objects. A GROUP lists entities and cannot list another group, and an entity may be
// in several. So the nesting is worked out from the lists: the groups are taken from the largest to
// the smallest, and each goes inside the innermost one so far that holds all of its entities. A
// group that only overlaps another has no place in a tree, and is ignored.
#pragma once

#include <unordered_map>
#include <vector>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick::dxf {

struct FileGroup {
  // Group 340 is a member's handle, and group 70 is 1 if the group has no name.
  explicit FileGroup(const Record& record);

  std::size_t begin;  // the offset of its record
  std::vector<std::uint64_t> members;
  bool is_named;
  ObjectId parent = no_object;
};

// The reader makes these its first objects, so the one at index i has the id i + 1.
class FileGroups {
 public:
  FileGroups() = default;
  explicit FileGroups(std::vector<FileGroup> groups);

  std::span<const FileGroup> all() const { return groups_; }
  // Whether the object, which must be one that was read from the file, stands for a GROUP.
  bool has(ObjectId id) const { return id != no_object && id <= groups_.size(); }
  // Returns the innermost group that the entity is in, or `no_object`.
  ObjectId around(const Record& entity) const;

 private:
  ObjectId around(std::uint64_t handle) const;

  std::vector<FileGroup> groups_;
  std::unordered_map<std::uint64_t, ObjectId> innermost_;  // by the entity's handle
};

}  // namespace linepick::dxf
