// Makes the entities for a run of paths, out of those that they came from if there are any.
#pragma once

#include <linepick/io/dxf/patch/block_remainders.hpp>
#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/dxf/patch/reshaping.hpp>
#include <linepick/io/dxf/patch/restyling.hpp>

namespace linepick::dxf {

class RunWriter {
 public:
  // One of the file's units is `scale` of the drawing's, and its $LTSCALE is to be as given.
  RunWriter(PatchedFile& file, const SavePlan& plan, const LayerTable& layers, double scale,
            double linetype_scale, PatchResult& patched);

  // An INSERT that is still one, because all of its lines have changed alike.
  bool is_intact(PartIndex part) { return donor_of(part).is_intact; }
  // What stays in the place of a part that has changed, besides its lines.
  std::string remains_of(PartIndex part);
  void write(const PathRun& run, std::string& bytes);
  void finish();
  // Those of the entities that have been written since the last call, in order.
  std::vector<std::uint64_t> take_written_handles() { return std::exchange(written_handles_, {}); }
  // Of the entities whose lines are no longer theirs alone.
  const Handles& parted_handles() const { return parted_; }

 private:
  // What a part's lines are written with. Its records are taken out of the file when it is first
  // made.
  struct Donor {
    std::vector<Compound> entities{};  // a path may have taken several
    std::string others{};              // that stood between them
    OldVertices vertices{};
    std::optional<Transform> motion{};  // in the file's coordinates, if it is whole
    bool is_intact = false;
  };

  // It is good until that of another part is asked for.
  Donor& donor_of(PartIndex part);
  bool is_a_reference(PartIndex part) const {
    return plan_.source().map.parts[part].kind() == SourcePart::Kind::reference;
  }
  void append(const Compound& entity, std::string& bytes);
  bool can_move_as_one(PartIndex part, const Donor& donor) const;
  void note_merged(PartIndex part, const Compound& entity);
  Compound new_entity(SegmentId line);
  Compound entity_for(SegmentId line, const PathRun& run, std::size_t& inherited);
  void note_what_changes(Ids path, bool one_color, bool has_own_widths);
  bool write_copied_insert(const PathRun& run, std::string& bytes);
  bool fits_a_polyline(SegmentId id, const Entity& entity) const;
  Figure first_figure(Ids path, const Entity& entity, const Destination& layer, bool was_wide);
  void write_path(Ids path, const PathRun& run, std::size_t& inherited, std::string& bytes);
  bool write_shifted(const PathRun& run, std::string& bytes);
  void set_look(Compound& entity, const Figure& figure, OwnData& own);
  Destination destination_of(const Entity& entity, SegmentId line) const;

  PatchedFile& file_;
  const SavePlan& plan_;
  const Drawing& drawing_;
  const LayerTable& layers_;
  double scale_;
  PatchResult& patched_;
  Looks looks_;
  Dashing dashing_;
  Reshaper reshaper_;
  BlockRemains remains_;
  std::map<PartIndex, Donor> donors_;
  PartIndex latest_ = no_part;
  std::vector<bool> is_taken_out_;
  Handles parted_;
  std::vector<std::uint64_t> written_handles_;
  std::map<double, std::size_t> merged_heights_;  // how many entities have each
  std::size_t unweighted_curves_ = 0;
};

}  // namespace linepick::dxf
