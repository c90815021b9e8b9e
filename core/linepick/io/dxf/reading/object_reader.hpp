// Makes the shapes and groups while model space is being read. A fill entity becomes a shape, and a
// GROUP or an INSERT a group, as does each copy of the block in an array. Nothing is made if the
// importer does not read objects.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/dxf/reading/fills.hpp>

namespace linepick::dxf {

class ObjectReader {
 public:
  ObjectReader(const Contents& contents, Importer& importer);

  // Call this for each entity of model space, before it is drawn.
  void begin_entity(const Record& entity) { outer_ = groups_.around(entity); }
  // What is drawn between these two is in a new group. If nothing is, no group is made.
  void open_group() { open_groups_.push_back(no_object); }
  void close_group() { open_groups_.pop_back(); }
  // The fills that are drawn between these two show only within the area.
  void push_clip(const FilledShape& area);
  void pop_clip();

  // Puts the lines that are drawn next in their group. The importer must have their style. If they
  // are the outline that linepick wrote for a shape, they are put back in that shape.
  void begin_lines(const Record& entity);
  // `space` maps the coordinates of the entity's block to the drawing's.
  void draw_fill(const Record& entity, const FillEntity& fill, const Transform3& space,
                 Color color);
  // The shape must have content.
  void draw_content(Object shape);

 private:
  ObjectId current_group();

  const FileGroups& groups_;
  Importer& importer_;
  ObjectId outer_ = no_object;         // the GROUP that the entity of model space is in
  std::vector<ObjectId> open_groups_;  // the last few are `no_object` until something is drawn
  std::vector<std::shared_ptr<const Clip>> clips_{nullptr};  // the last one is in force
  // The latest fill's shape, and the sorted handles of the entities that are its own lines.
  ObjectId outlined_ = no_object;
  std::vector<std::uint64_t> outline_;
};

}  // namespace linepick::dxf
