// Patches what belongs to the drawing as a whole: the unit, page, token and grid in the root's
// start tag, and the underlay's `image`.
//
// The token is a disc that the user moves among the lines to test clearances, and the underlay is a
// picture to trace over. The "source" is the file as it was opened.
#pragma once

#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Returns whether the root may need another size, which can change how everything else is read.
bool may_change_size(const Source& source, const Drawing& drawing);

// Call this after the lines are patched. With no page, it widens the view box to hold them.
void patch_root(SourceMarkup& markup, const Drawing& drawing);

// Adds, moves, replaces or removes the underlay. `base` is the source as it reads once it has the
// drawing's unit and page.
void patch_underlay(SourceMarkup& markup, const Source& base, const Drawing& drawing);

}  // namespace linepick::svg
