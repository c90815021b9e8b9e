// Gives an entity in a patched file the wording, the style and the place of a text or an
// annotation.
//
// The entity that it was read from keeps its handle and every tag that is still right. A changed
// dimension gets a new picture in its block, since programs show that and do not work it out.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/dxf/writing/annotation_planner.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick::dxf {

// How some content is related to the entity that is to state it.
struct ContentHistory {
  const Content* as_read = nullptr;  // null if the entity is new, and has no type of its own yet
  bool is_the_original = false;      // the entity is not a copy
  bool was_in_a_block = false;
};

class ContentRewriter {
 public:
  // One unit of the file is `scale` units of the drawing.
  ContentRewriter(PatchedFile& file, double scale, LossReport& losses);

  struct Rewritten {
    CompoundEntity entity;
    Color color;  // that which it must be given
  };
  // Returns the changed entity, and any that must follow it, as when a text is split. Returns none
  // for a picture, which a DXF cannot hold.
  std::vector<Rewritten> rewrite(CompoundEntity entity, const Object& shape,
                                 const ContentHistory& history);
  // Changes an ATTRIB, which stays one.
  void rewrite_attribute(EditableRecord& attribute, const Content& content);
  // Gives the header's variables the change that the dimensions have had, since LibreCAD goes by
  // those alone. Call it last, and only if the whole drawing has been scaled.
  void scale_dimension_variables();

 private:
  std::string style_name_for(const FontChoice& font);
  OldText old_text_of(const EditableRecord& entity, bool was_in_a_block) const;
  void replace_body(EditableRecord& entity, const PlannedEntity& planned) const;
  void update_text(EditableRecord& entity, const PlannedEntity& planned, const OldText& old,
                   int string_code) const;
  std::vector<Rewritten> rewrite_text(const CompoundEntity& entity, const Object& shape,
                                      const ContentHistory& history);
  void rewrite_annotation(CompoundEntity& entity, const Content& content,
                          const ContentHistory& history);
  void update_dimension(EditableRecord& entity, const Content& content,
                        const ContentHistory& history);
  std::string add_block_for(const Content& content, std::string_view stem);

  PatchedFile& file_;
  Transform to_file_;
  LossReport& losses_;
  TextPlanner texts_;
  std::map<FontChoice, std::string> new_styles_;
  // The factors by which the last linear dimension's size and its DIMLFAC have changed.
  double size_change_ = 1;
  double factor_change_ = 1;
};

}  // namespace linepick::dxf
