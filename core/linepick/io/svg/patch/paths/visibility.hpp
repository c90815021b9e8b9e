// Keeps edited lines from vanishing in other programs, which apply effects that linepick does not.
//
// Filters and gradients are usually measured by the element's bounding box, and paint nothing if
// that has no height. A filter also cuts off whatever leaves its region, and so does a group's
// clip.
#pragma once

#include <map>

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// The extent of some lines, in an element's user space.
struct StrokeExtent {
  void include(const Drawing& drawing, SegmentId id, const Transform& to_user_space);

  Box centre_lines;
  double half_width = 0;
};

// If the lines leave the region of the element's filter, this gives the element a copy of the
// filter with a larger region.
void widen_filter(ElementDraft& draft, const StrokeExtent& lines);

// Gives the element a plain stroke if its gradient or pattern would no longer be painted, and
// returns whether it did.
bool replace_unpaintable_stroke(ElementDraft& draft, const StrokeExtent& lines);

// Watches for lines that leave the area which the groups around them show.
class VisibilityGuard {
 public:
  VisibilityGuard(SourceMarkup& markup, const SavePlan& plan) : markup_(markup), plan_(plan) {}

  // `fragments` is the XML for a run of paths that is going into the container. This marks it with
  // `mark_as_unclipped` (rewrites/unclipping.hpp), if a clip, a mask or a viewport around the
  // container would cut the paths.
  void check_run(const PathRun& run, const Element& container, Fragments& fragments);
  bool has_marked_fragments() const { return has_marked_fragments_; }

  // Notes that the container's lines have changed, even if some have only been deleted.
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
  std::map<std::size_t, StrokeExtent> filtered_groups_;  // keyed by the group's offset
  bool has_marked_fragments_ = false;
};

}  // namespace linepick::svg
