// Reads the entities that become a shape's content (model/content/content.hpp): text, and the
// annotations, which are dimensions, leaders and tables.
//
// A dimension and a table each have a block that holds their picture. An annotation's own
// coordinates are those of the block that its entity is in, which is usually model space.
#pragma once

#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/dxf/text/text_entities.hpp>

namespace linepick::dxf {

// An annotation that DXF has no entity for is an INSERT that linepick's own data marks.
bool is_an_annotation(const Record& entity);

class ContentReader {
 public:
  // `shaper` may be null.
  ContentReader(const Contents& contents, LayerResolver& layers, const Shaper* shaper)
      : contents_(contents), layers_(layers), shaper_(shaper) {}

  // Returns a shape for the entity, or nothing if it is malformed or shows nothing. `space` maps
  // the coordinates of its block to the drawing's. Throws an Error if a text is too long.
  std::optional<Object> read(const Record& entity, const ResolvedEntity& resolved,
                             const Transform3& space, bool in_a_block);

 private:
  // Where the parts of an annotation go, and what they inherit.
  struct PartContext {
    Transform3 space;
    ResolvedEntity parent;
    std::size_t depth = 0;
  };

  std::optional<Label> label_for(const StatedText& stated, const Transform3& space) const;
  void add_entity(Annotation& annotation, const Record& entity, RecordCursor* rest,
                  const PartContext& context);
  void add_block(Annotation& annotation, const Block& block, const PartContext& context);
  void add_multileader(Annotation& annotation, const Record& multileader,
                       const PartContext& context);
  void add_shape(Annotation& annotation, const Record& entity, RecordCursor& rest,
                 const PartContext& context);
  void spend(double work);

  const Contents& contents_;
  LayerResolver& layers_;
  const Shaper* shaper_;
  // The copies of a block share what they can. These are by the entity's offset.
  std::unordered_map<std::size_t, SharedText> texts_;
  std::unordered_map<std::size_t, SharedOutline> outlines_;
  // A few bytes can ask for any number of parts, so the time that they take is limited.
  double work_left_ = 20'000'000;
};

}  // namespace linepick::dxf
