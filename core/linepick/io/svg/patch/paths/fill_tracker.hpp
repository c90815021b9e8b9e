// What becomes of a shape's fill. It follows the outline, unless that has come apart, gone into
// another path or lost a doubled or covered stretch. Then it stays as it was, and so does the
// picture.
#pragma once

#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

namespace linepick::svg {

std::vector<Subpath> subpaths_of_run(const Drawing& drawing, const PathRun& run);

class FillTracker {
 public:
  explicit FillTracker(const SavePlan& plan);

  // Both are for a part that has a fill.
  bool stays_behind(PartIndex part) const;
  // The strokes, strung together again where they have only been split.
  std::vector<Subpath> outlines_for(PartIndex part, std::span<const Subpath> subpaths) const;
  // What is left of its outline would fill another shape, and the whole fill would be what was
  // cropped away. So it has none.
  bool is_cut_by_a_crop(PartIndex part) const;

 private:
  std::size_t count_original_paths(PartIndex part) const;
  std::size_t count_original_outlines(PartIndex part) const;
  bool has_come_apart(PartIndex part, std::span<const PathRun> runs) const;
  bool is_emptied_by_fix(PartIndex part) const;

  const SavePlan& plan_;
  std::map<PartIndex, std::vector<PathRun>> runs_;  // of the parts that are not whole
};

}  // namespace linepick::svg
