// Patches the changes to a drawing's layers into the SVG groups that stand for them, during a save
// in place. Each layer that needs a group must already have one (rewrites/layer_groups.hpp).
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Renames, hides, locks and deletes the groups.
void patch_layers(SourceMarkup& markup, const SavePlan& plan, LossReport& losses);
// Swaps the groups' text, patches included, so it must come after every patch inside them.
void reorder_layers(SourceMarkup& markup, const SavePlan& plan);

}  // namespace linepick::svg
