// Puts the elements for each run of a `SavePlan` into the text, in place of or beside the element
// that the plan names. `ElementWriter` makes those elements, and this chooses their parent.
//
// A "run" is a sequence of paths that came from one source element, or that are all new. A "part"
// is a source element that draws lines. Both are defined in io/patch/save_plan.hpp.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>
#include <linepick/io/svg/patch/rewrites/grouping.hpp>

namespace linepick::svg {

// Returns whether a group's clip would cut any of the new elements. The caller must then run
// `lift_clips` (rewrites/unclipping.hpp) on the patched file.
bool patch_lines(SourceMarkup& markup, const SavePlan& plan, const GroupMarks& groups,
                 LossReport& losses, const Progress& progress);

}  // namespace linepick::svg
