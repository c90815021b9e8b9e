// Makes a drawing's changes of unit, page, token and grid in the root element.
#pragma once

#include <linepick/io/svg/patch/markup.hpp>

namespace linepick::svg {

// Whether the root may have to say another size, which can change how all else is read.
bool may_change_size(const Source& source, const Drawing& drawing);

// Once the lines have been patched: with no page, the picture is widened to hold them.
void patch_root(Markup& markup, const Drawing& drawing);

}  // namespace linepick::svg
