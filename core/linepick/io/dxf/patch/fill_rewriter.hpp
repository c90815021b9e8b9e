// Gives an entity in a patched file the shape and the paint of a fill.
//
// The entity that the fill was read from is changed as little as possible: a translation is added
// to its points, and any other change replaces only its loops. Its pattern and seed points go
// along. It is written afresh, under the same handle, only if it cannot hold the fill, as when a
// SOLID has gained corners or a pattern has become a colour. A file from before R14 has no HATCH,
// and so can take only a new fill that fits a SOLID.
#pragma once

#include <linepick/io/dxf/patch/patched_file.hpp>
#include <linepick/io/dxf/reading/fills.hpp>
#include <linepick/io/dxf/writing/fill_planner.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/patch/save_plan.hpp>

namespace linepick::dxf {

// How a fill is related to the entity that is to state it.
struct FillHistory {
  bool is_the_original = false;  // it was read from this entity, and is not a copy
  // How all of its edges moved, in the drawing's unit. Absent unless they moved together.
  std::optional<Transform> motion{};
};

struct RewrittenFill {
  // The colour that the entity must have. If `has_own_color` is set, only its opacity matters.
  Color color;
  bool has_own_color = false;
  // For a hatch that is to be made associative, the path that each of its loops follows.
  std::vector<SegmentIds> outline{};
};

// Whether a fill that was read from the source no longer follows some lines that it did then.
bool has_left_its_outline(const Source& source, const Drawing& drawing, SegmentId boundary);

class FillRewriter {
 public:
  // One unit of the file is `scale` units of the drawing.
  FillRewriter(PatchedFile& file, const SavePlan& plan, double scale, PatchResult& patched)
      : file_(file),
        plan_(plan),
        drawing_(plan.drawing()),
        scale_(scale),
        patched_(patched),
        planner_(drawing_, file.contents.version(), patched.losses) {}

  // The run (model/objects/objects.hpp) must have a fill. Returns nothing if no entity is to be
  // written for it.
  std::optional<RewrittenFill> rewrite(EditableRecord& entity, SegmentIds run,
                                       const FillHistory& history);
  void finish() const { planner_.finish(); }

 private:
  bool follows_its_outline(const FillEntity& old, SegmentIds run, const FillHistory& history);
  bool has_moved_by(std::uint64_t handle, const Transform& motion);
  bool update(EditableRecord& entity, const FillEntity& old, SegmentIds run,
              const std::optional<Transform>& motion, bool is_associative);
  std::optional<RewrittenFill> write_afresh(EditableRecord& entity, SegmentIds run,
                                            const FillEntity* associative);
  FillPlan plan_loops(SegmentIds run, const Transform& to_file);

  PatchedFile& file_;
  const SavePlan& plan_;
  const Drawing& drawing_;
  double scale_;
  PatchResult& patched_;
  FillPlanner planner_;
  std::optional<std::unordered_map<std::uint64_t, PartIndex>> changed_parts_;  // by handle
};

}  // namespace linepick::dxf
