// Decides what becomes of a shape's fill in a save in place. The drawing holds only the outline.
//
// A fill normally follows its outline. But if the outline has come apart, has been joined to
// another shape's, or has lost lines because others lay over them, it would fill a different area.
// The fill then "stays behind": the original element is kept with its old geometry and no stroke,
// and the edited lines are written as unfilled elements. So the picture does not change.
//
// A "part" is an element of the file as it was opened, and a "run" is a sequence of paths that came
// from one part (io/patch/save_plan.hpp). A part is "whole" if it has all of its lines and no
// others, joined as before, however they have been moved or reshaped.
#pragma once

#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

namespace linepick::svg {

std::vector<Subpath> subpaths_of_run(const Drawing& drawing, const PathRun& run);

class FillTracker {
 public:
  explicit FillTracker(const SavePlan& plan);

  // The part given to each of these functions must have a fill.
  bool stays_behind(PartIndex part) const;
  // Returns the outlines to fill: the paths, joined again wherever they have only been split.
  std::vector<Subpath> outlines_for(PartIndex part, std::span<const Subpath> subpaths) const;
  // A shape that the Crop command has cut open loses its fill. The remaining outline would fill a
  // different area, and the old fill would show what was cropped away.
  bool is_cut_by_a_crop(PartIndex part) const;
  // The same for a run, which may be a copy of its part.
  bool is_cut_by_a_crop(const PathRun& run) const;

 private:
  std::size_t count_original_paths(PartIndex part) const;
  std::size_t count_original_outlines(PartIndex part) const;
  bool has_come_apart(PartIndex part, std::span<const PathRun> runs) const;
  // Returns whether every line that has a length was cut or removed for lying under another, as the
  // Fix command does to doubled lines.
  bool is_all_cut_for_overlap(PartIndex part) const;

  const SavePlan& plan_;
  // For each part that may have a fill and is not whole, these are the runs that are left of it.
  std::map<PartIndex, std::vector<PathRun>> surviving_runs_;
};

}  // namespace linepick::svg
