// Makes a drawing's changes to its layers in the groups that stand for them. By this time each
// layer that needs a group has one (rewrites/layer_groups.hpp).
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Renames, hides, locks and deletes the groups.
void patch_layers(SourceMarkup& markup, const SavePlan& plan, LossReport& losses);
// Swaps the groups' text, patches included, so it must come after every patch inside them.
void reorder_layers(SourceMarkup& markup, const SavePlan& plan);

}  // namespace linepick::svg
