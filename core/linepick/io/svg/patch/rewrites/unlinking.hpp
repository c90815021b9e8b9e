// Puts copies in the place of `use` elements, so that what they show can change by itself.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Those whose lines have changed in a way that no transform can say, or have gone and left text.
std::vector<PartIndex> find_edited_uses(const SavePlan& plan);
// Those that are staying, and show something that has been patched.
std::vector<PartIndex> find_uses_of_patched_elements(SourceMarkup& markup, const SavePlan& plan);

// A `use` that draws no lines, such as one in a clip, is pointed at a copy of what it showed if
// that has been patched.
void redirect_other_uses(SourceMarkup& markup);

// The text and the pictures in each such copy follow its lines, as they did in the `use`.
void move_text_with_its_lines(SourceMarkup& markup, const SavePlan& plan);

// The source's bytes, which are then read as the same lines with the same ids.
std::string unlink_uses(const Source& source, std::span<const PartIndex> uses);

}  // namespace linepick::svg
