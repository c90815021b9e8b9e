// Puts the drawing's picture into its source, moves it there, or takes it out.
#pragma once

#include <linepick/io/svg/patch/markup.hpp>

namespace linepick::svg {

// `base` is the source as it reads once it has the drawing's unit and page.
void patch_underlay(Markup& markup, const Source& base, const Drawing& drawing);

}  // namespace linepick::svg
