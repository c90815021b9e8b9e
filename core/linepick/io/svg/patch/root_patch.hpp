// Makes a drawing's changes of unit, page, token and grid in the root element.
#pragma once

#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Whether the root may have to say another size, which can change how all else is read.
bool may_change_size(const Source& source, const Drawing& drawing);

// Once the lines have been patched: with no page, the picture is widened to hold them.
void patch_root(SourceMarkup& markup, const Drawing& drawing);

// Puts the drawing's picture into its source, moves it there, or takes it out.

// `base` is the source as it reads once it has the drawing's unit and page.
void patch_underlay(SourceMarkup& markup, const Source& base, const Drawing& drawing);

}  // namespace linepick::svg
