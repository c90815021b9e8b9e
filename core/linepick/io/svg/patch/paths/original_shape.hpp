// The source element that some changed lines came from. Their new elements start as copies of it,
// so that they keep its attributes, its classes and its layout.
//
// The "source" is the file as it was opened, and a "part" is one of its elements that draws lines
// (`SourcePart`, in io/patch/source.hpp). A "taper" is a line of varying width, which SVG can hold
// only as a filled outline.
#pragma once

#include <optional>

#include <linepick/io/svg/patch/paths/fill_tracker.hpp>
#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

namespace linepick::svg {

struct OriginalShape {
  ElementDraft draft;
  // Whether the draft's geometry is exactly the part's lines. It is false for a taper, whose path
  // data is an outline, and for a group that linepick wrote, of which the draft is only one shape.
  bool has_exact_geometry = true;
  bool has_fill = false;            // it was filled, and has not lost that fill to a crop
  bool is_fill_only = false;        // it has no stroke, so its lines are the fill's edge
  bool leaves_its_fill = false;     // the old fill stays as it was, and the new lines are unfilled
  bool loses_fill_to_crop = false;  // the Crop command has cut it open
  bool is_clipped = false;          // an SVG clip path hid some of it when it was read
  // An earlier save wrote it, with `linepick:edge`, to hold the lines that were once the edge of a
  // fill. It paints nothing, because the fill was left behind in another element.
  bool is_an_edge = false;
  // The path data as the file spells it, so that unchanged subpaths can keep their text. It is
  // empty unless the element is a `path` whose `d` gives exactly its lines.
  OriginalSubpaths subpaths{};
  std::optional<Transform> motion{};  // present if one transform is all that has changed its lines
};

// Works out what the part's element is, and what the edits leave of it. `is_cut_open` says that a
// crop has cut open the lines that are to be written. The caller has to say so, since those may be
// the part's own lines or a copy of them, and a crop may have cut only one of the two.
OriginalShape read_original(SourceMarkup& markup, const SavePlan& plan, const FillTracker& fills,
                            PartIndex part, bool is_cut_open);

}  // namespace linepick::svg
