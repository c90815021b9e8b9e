// Makes the elements for a run of paths, out of the one that they came from if there is one.
#pragma once

#include <set>

#include <linepick/io/svg/patch/paths/original_shape.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>

namespace linepick::svg {

class RunWriter {
 public:
  RunWriter(Markup& markup, const SavePlan& plan, LossReport& losses)
      : markup_(markup), plan_(plan), drawing_(plan.drawing()), losses_(losses) {}

  // What stays in the place of a part that has changed, besides its lines.
  Rows remains_of(PartIndex part);
  Rows rows_for(const PathRun& run, const Site& site);

  // Adds the markers that the rows have come to need.
  void finish();

 private:
  // One element's worth of a run.
  struct Job {
    const PathRun& run;
    const Donor* donor;  // null for new lines
    const Site& site;
    std::span<const Stroke> strokes;
    bool is_heir;
    bool is_all_of_the_run;
  };

  const Donor& donor_of(PartIndex part);
  Draft draft_for(const Job& job);
  void write_geometry(Draft& draft, const Job& job, bool is_stroked);
  void restate(Draft& draft, const Job& job, const OldSubpaths& old, bool is_stroked);
  void unclip(Draft& draft, const Job& job);
  bool has_only_changed_places(const PathRun& run, const Site& site) const;
  bool is_on_hidden(const PathRun& run) const;
  bool may_stay_a_fill(const Job& job, Draft& draft) const;
  bool is_only_an_edge(const Job& job, Draft& draft, const FullStyle& look) const;
  void keep_visible(Draft& draft, const Job& job);
  void write_stroke(Draft& draft, const FullStyle& look, const Job& job);

  Draft start_group(const GroupPlan& planned, const Site& site);
  std::string write_taper(const Job& job, const FullStyle& look);
  std::string write_shape(const Job& job, const ShapePlan& shape, bool keeps_fill);
  std::string write_with_fill(const Job& job);
  std::string write_member(const Job& job, const ShapePlan& shape, Ends<bool> ends_path,
                           bool is_mirrored);
  Rows write_group(const Job& job, const ElementPlan& planned);
  Rows write_unfilled(const Job& job);
  Rows write_fill_group(const Job& job, std::span<const Stroke> outlines);
  Rows write_filled(const Job& job);
  bool carries_text(const Element& shape);

  Markup& markup_;
  const SavePlan& plan_;
  const Drawing& drawing_;
  LossReport& losses_;
  ElementPlanner planner_{drawing_};
  MarkerTable markers_{drawing_};
  Fills fills_{plan_};
  PathRuler ruler_{drawing_};
  std::map<PartIndex, Donor> donors_;
  std::optional<std::set<const Element*>> text_paths_;
  std::optional<double> hairline_;
  mutable std::optional<double> gap_;
  std::size_t fitted_splines_ = 0;
  std::size_t fills_left_ = 0;

  std::set<PartIndex> made_plain_;
  std::set<PartIndex> unfilled_by_a_crop_;
  std::set<PartIndex> cut_to_their_clips_;
};

}  // namespace linepick::svg
