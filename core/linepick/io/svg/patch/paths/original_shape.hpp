// The source element that some changed lines came from. Their new elements start as copies of it,
// so that they keep its attributes, its classes and its layout.
#pragma once

#include <optional>

#include <linepick/io/svg/patch/paths/fill_tracker.hpp>
#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

namespace linepick::svg {

struct OriginalShape {
  ElementDraft draft;
  // Its geometry is all of the part's lines. That of a taper, or of a member of one of linepick's
  // groups, is not.
  bool is_the_part = true;
  bool has_fill = false;
  bool is_fill_only = false;        // it has no stroke, so its lines are the fill's edge
  bool leaves_its_fill = false;     // the fill stays as it was, and the lines go without it
  bool loses_fill_to_crop = false;  // the Crop command has cut it open
  bool is_cropped = false;          // a clip hid some of it when it was read
  bool is_an_edge = false;          // it has `linepick:edge`
  OriginalSubpaths subpaths{};
  std::optional<Transform> motion{};  // present if one transform is all that has changed its lines
};

// Works out what the part's element is, and what the edits leave of it.
OriginalShape read_original(SourceMarkup& markup, const SavePlan& plan, const FillTracker& fills,
                            PartIndex part);

}  // namespace linepick::svg
