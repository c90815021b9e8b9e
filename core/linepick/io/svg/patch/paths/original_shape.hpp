// The source element that some changed lines came from. Their new elements start as copies of it,
// so that they keep its attributes, its classes and its layout.
//
// The "source" is the file as it was opened, and a "part" is one of its elements that draws lines
// (`SourcePart`, in io/patch/source.hpp). A "taper" is a line of varying width, which SVG can hold
// only as a filled outline.
#pragma once

#include <optional>

#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

namespace linepick::svg {

struct OriginalShape {
  ElementDraft draft;
  // Whether the draft's geometry is exactly the part's lines. It is false for a taper, whose path
  // data is an outline, and for a group that linepick wrote, of which the draft is only one shape.
  bool has_exact_geometry = true;
  bool is_fill_only = false;  // it has no stroke, so its lines are the fill's edge
  bool is_clipped = false;    // an SVG clip path hid some of it when it was read

  // The path data as the file spells it, so that unchanged subpaths can keep their text. It is
  // empty unless the element is a `path` whose `d` gives exactly its lines, or its boundary.
  OriginalSubpaths subpaths{};
  std::optional<Transform> motion{};  // present if one transform is all that has changed its lines
};

// Works out what the part's element is, and what the edits leave of it.
OriginalShape read_original(SourceMarkup& markup, const SavePlan& plan, PartIndex part);

}  // namespace linepick::svg
