// Puts the elements for each run of a `SavePlan` into the text, in place of or beside the element
// that the plan names. `ElementWriter` makes those elements, and this chooses their parent.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Returns whether any element was marked with `mark_as_unclipped`, so that `lift_clips` must
// follow.
bool patch_lines(SourceMarkup& markup, const SavePlan& plan, LossReport& losses,
                 const Progress& progress);

}  // namespace linepick::svg
