// Keeps reshaped lines from vanishing in other programs. Filters and gradients are usually measured
// by the element's box, and paint nothing if that has no height. A filter also cuts off whatever
// leaves its region.
#pragma once

#include <map>

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Of some lines, in an element's user space.
struct StrokeExtent {
  void include(const Drawing& drawing, SegmentId id, const Transform& to_user_space);

  Box centre_lines;
  double half_width = 0;
};

// If need be, gives the element a copy of its filter with a region that holds the lines.
void widen_filter(ElementDraft& draft, const StrokeExtent& lines);

// Gives it a plain stroke, if its gradient or pattern would no longer be painted. Returns whether
// so.
bool replace_unpaintable_stroke(ElementDraft& draft, const StrokeExtent& lines);

// Watches for lines that leave what their groups show of them.

class VisibilityGuard {
 public:
  VisibilityGuard(SourceMarkup& markup, const SavePlan& plan) : markup_(markup), plan_(plan) {}

  // The run's rows are marked to be freed from the clips, masks and viewports around them, if those
  // would cut it.
  void check_run(const PathRun& run, const Element& container, Fragments& fragments);
  bool has_marked_fragments() const { return has_marked_fragments_; }

  // For a container whose lines have changed, be it only that some have gone.
  void note_change_in(const Element& container);

  // Widens the regions of those containers' filters, where their lines need it.
  void finish();

 private:
  bool leaves_box(const PathRun& run, const Box& visible_box) const;
  const Box& known_visible_box(const Element& group);
  Transform to_user_space_of(const Element& group);

  SourceMarkup& markup_;
  const SavePlan& plan_;
  std::map<const Element*, Box> visible_boxes_;
  std::map<std::size_t, StrokeExtent> filtered_groups_;  // by where each group begins
  bool has_marked_fragments_ = false;
};

}  // namespace linepick::svg
