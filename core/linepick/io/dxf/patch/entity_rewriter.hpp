// Produces the bytes of the changed entities when a drawing is saved into its source, the DXF file
// as it was opened. A *part* is the entity or entities of the source that drew one path, one fill,
// one text or annotation, or one INSERT. A *run* is a series of consecutive paths that all come
// from one part, or are all new.
//
// A path that came from the source reuses its source entity, so that its handle, extended data
// and unknown tags survive. The first of these ways that works is used: an INSERT whose lines all
// moved together is moved; an entity that was only translated has the offset added to its points;
// any other gets the shape and the style that `EntityPlanner` chooses. A fill is written
// where its run (model/objects/objects.hpp) starts, and so under any lines that enclose it.
#pragma once

#include <linepick/io/dxf/patch/block_remainders.hpp>
#include <linepick/io/dxf/patch/content_rewriter.hpp>
#include <linepick/io/dxf/patch/fill_rewriter.hpp>
#include <linepick/io/dxf/patch/grouping.hpp>
#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/dxf/patch/reshaping.hpp>
#include <linepick/io/dxf/patch/restyling.hpp>

namespace linepick::dxf {

class EntityRewriter {
 public:
  // One unit of the file is `scale` units of the drawing. `linetype_scale` is the $LTSCALE that
  // the patched file will have.
  EntityRewriter(PatchedFile& file, const SavePlan& plan, const LayerTable& layers, double scale,
                 double linetype_scale, PatchResult& patched);

  // Whether the part is an INSERT, or the like, that can stay one because its lines moved together.
  bool is_intact(PartIndex part) { return original_of(part).is_intact; }
  // Returns what stays in the place of a changed part besides its lines: the records that stood
  // between its entities, and the attributes and unpainted entities of an exploded INSERT.
  std::string remainder_of(PartIndex part);
  // Appends the run's entities to `bytes`.
  void write(const PathRun& run, std::string& bytes);
  // Reports the losses that depend on all runs. Call it after the last run.
  void finish();
  // Returns the handles of the entities that have been written since the last call, in order.
  std::vector<std::uint64_t> take_written_handles() { return std::exchange(written_handles_, {}); }
  // Returns all entities that have been written, if the drawing has objects.
  std::span<const WrittenEntity> written() const { return written_; }
  // Notes the links between the new hatches and their outlines. Call it after the last run.
  void link_outlines(RecordLinks& links) const;
  // Returns the handles of the entities that have lost some of their lines to new entities.
  const HandleSet& split_handles() const { return split_handles_; }

 private:
  // The entities that one part of the source consists of.
  struct OriginalPart {
    std::vector<CompoundEntity> entities{};  // several, if one path was written as several
    std::string bytes_between{};             // the records that stood between them
    SourceVertices vertices{};
    // How all of its lines moved, in the file's unit. Absent unless they moved together.
    std::optional<Transform> motion{};
    // The id of its first frame that is an attribute. Those are its last, and may change
    // separately.
    SegmentId first_attribute = no_segment;
    bool is_intact = false;  // see `EntityRewriter::is_intact`
  };

  // Loads the part, and marks its entities as deleted until they are written again. The reference
  // is valid only until this is called for another part.
  OriginalPart& original_of(PartIndex part);
  // Whether the part is an INSERT, or another entity that draws several paths.
  bool is_a_reference(PartIndex part) const {
    return plan_.source().map.parts[part].kind() == SourcePart::Kind::reference;
  }
  // Whether the part is a fill, a text or an annotation.
  bool is_a_fill_part(PartIndex part) const {
    return part != no_part && plan_.source().map.parts[part].kind() == SourcePart::Kind::decorated;
  }
  bool is_on_its_old_layer(SegmentId line) const {
    return plan_.layer_origins()[drawing_[line].layer] == plan_.source().drawing[line].layer;
  }
  bool can_move_as_one(PartIndex part, const OriginalPart& original) const;
  void note_merged(PartIndex part, const CompoundEntity& entity);

  CompoundEntity new_entity(SegmentId line);
  CompoundEntity entity_for(SegmentId line, const PathRun& run, std::size_t& reused);
  TargetLayer target_layer_of(const EditableRecord& entity, SegmentId line) const;
  void restyle(CompoundEntity& entity, EntityPlan& entity_plan);
  void append(const CompoundEntity& entity, SegmentId segment, std::string& bytes);
  void write_fill(SegmentIds ids, const PathRun& run, std::string& bytes);

  // Returns the offset of the entity that the frame came from, or nothing if it is new.
  std::optional<std::size_t> entity_of_frame(SegmentId frame) const;
  SegmentId find_first_attribute(PartIndex part, const CompoundEntity& insert) const;
  void update_attributes(CompoundEntity& insert, SegmentIds ids);
  void update_attributes(CompoundEntity& insert, PartIndex part);
  void set_layer_and_color(CompoundEntity& entity, SegmentId segment, Color color);
  void write_frame(SegmentId frame, const PathRun& run, std::string& bytes);
  void write_path(SegmentIds path, const PathRun& run, std::size_t& reused, std::string& bytes);
  bool write_translated(const PathRun& run, std::string& bytes);
  bool write_copied_insert(const PathRun& run, std::string& bytes);

  PatchedFile& file_;
  const SavePlan& plan_;
  const Drawing& drawing_;
  const LayerTable& layers_;
  double scale_;
  PatchResult& patched_;
  EntityPlanner planner_;
  LinetypeAssigner linetypes_;
  Reshaper reshaper_;
  FillRewriter fills_;
  ContentRewriter content_;
  BlockRemainders remainders_;
  std::map<PartIndex, OriginalPart> originals_;  // a cache of the latest part and the large ones
  PartIndex latest_ = no_part;
  std::vector<bool> is_marked_deleted_;  // by part
  HandleSet split_handles_;
  std::vector<std::uint64_t> written_handles_;
  std::vector<WrittenEntity> written_;
  // The handle of each hatch that is to be made associative, with the path for each of its loops.
  std::vector<std::pair<std::uint64_t, std::vector<SegmentIds>>> outlines_;
  // Counts, by elevation, the entities whose lines have been joined to those of others.
  std::map<double, std::size_t> merged_elevations_;
};

}  // namespace linepick::dxf
