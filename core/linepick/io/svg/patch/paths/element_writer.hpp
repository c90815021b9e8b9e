// Makes the elements for a run of changed or new paths, during a save in place. A "run" is a
// sequence of paths that are all new, or that came from one "part", which is an element of the file
// as it was opened (io/patch/save_plan.hpp). A "taper" is a line of varying width, and a "hairline"
// is one of width 0.
//
// `ElementPlanner` decides which elements are needed. Each starts as a copy of the source element
// that the paths came from, if there is one, and is then given its geometry (geometry_patch.hpp),
// its stroke (style_patch.hpp) and its fill (paint_patch.hpp). So whatever the edit did not touch
// keeps its text.
#pragma once

#include <set>

#include <linepick/io/svg/patch/paths/original_shape.hpp>
#include <linepick/io/svg/patch/rewrites/grouping.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>

namespace linepick::svg {

class ElementWriter {
 public:
  ElementWriter(SourceMarkup& markup, const SavePlan& plan, const GroupMarks& groups,
                LossReport& losses)
      : markup_(markup), plan_(plan), groups_(groups), drawing_(plan.drawing()), losses_(losses) {}

  Fragments write_run(const PathRun& run, const ParentScope& scope);

  // Adds the definitions that the elements need, and reports what could not be kept.
  void finish();

 private:
  // The paths that one element is to hold, and where it is to stand.
  struct ElementJob {
    const PathRun& run;
    const OriginalShape* original;  // null for new lines
    const ParentScope& scope;
    const ShapePiece& piece;
    std::span<const Subpath> subpaths;
    // Only one element can take over the original's id and its children.
    bool keeps_id = false;
    bool is_all_of_the_run = false;  // the run needs no other element for its paths

    // Returns the job for some of the paths, in an element that has neither of those two rights.
    ElementJob with(const ParentScope& parent, std::span<const Subpath> paths) const {
      return {run, original, parent, piece, paths};
    }
  };

  // A cache over `read_original`.
  const OriginalShape& original_of(PartIndex part);
  bool is_a_frame(PartIndex part) const;
  double hairline();
  ElementDraft start_draft(const ElementJob& job);
  void adapt_to_layer(ElementDraft& draft, const ElementJob& job) const;
  void write_geometry(ElementDraft& draft, const ElementJob& job, bool is_stroked);
  void rewrite_geometry(ElementDraft& draft, const ElementJob& job, const OriginalSubpaths& old,
                        bool is_stroked);
  void drop_clip_if_needed(ElementDraft& draft, const ElementJob& job);
  bool is_only_reordered(const PathRun& run, const ParentScope& scope) const;
  void write_clip_of_strokes(ElementDraft& draft, const ElementJob& job);
  bool is_on_hidden_layer(const PathRun& run) const;
  void keep_visible(ElementDraft& draft, const ElementJob& job);
  void write_stroke(ElementDraft& draft, const FullStyle& full_style, const ElementJob& job);

  ElementDraft start_group(const GroupPlan& planned, const ParentScope& scope);
  std::string write_taper(const ElementJob& job, const FullStyle& full_style);
  void write_fill(ElementDraft& draft, const ElementJob& job);
  void write_markers(ElementDraft& draft, const ElementJob& job);
  std::string write_frame(const ElementJob& job);
  std::string write_use(const ElementJob& job);
  std::string write_unfilled_shape(const ElementJob& job, const ShapePlan& shape);
  std::string write_filled_shape(const ElementJob& job, std::span<const Subpath> lines);
  std::string write_member(const ElementJob& job, const ShapePlan& shape, Ends<bool> ends_path,
                           bool is_mirrored);
  Fragments write_group(const ElementJob& job, const ElementPlan& planned);
  Fragments write_unfilled(const ElementJob& job);
  Fragments write_fill_group(const ElementJob& job, std::span<const Subpath> lines);
  Fragments write_filled(const ElementJob& job);
  Fragments write_pieces(const PathRun& run, const OriginalShape* original,
                         const ParentScope& scope);

  SourceMarkup& markup_;
  const SavePlan& plan_;
  const GroupMarks& groups_;
  const Drawing& drawing_;
  LossReport& losses_;
  ElementPlanner planner_{drawing_};
  MarkerTable markers_{drawing_};
  Definitions definitions_{losses_};
  PathRuler ruler_{drawing_};
  // These two are caches, which are filled on demand.
  std::map<PartIndex, OriginalShape> originals_;
  std::optional<double> hairline_;  // the width that is written for a hairline
  // These are tallies for the notices that `finish` gives.
  std::size_t fitted_splines_ = 0;
  std::set<PartIndex> made_plain_;
  std::set<PartIndex> cut_to_their_clips_;
};

}  // namespace linepick::svg
