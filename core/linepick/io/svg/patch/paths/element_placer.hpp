// Puts each run of a plan into the text, in or beside the element that the plan names.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Returns whether it has marked any to be freed from a clip.
bool patch_lines(SourceMarkup& markup, const SavePlan& plan, LossReport& losses,
                 const Progress& progress);

}  // namespace linepick::svg
