// CAD programs keep text readable when they mirror a drawing: a label goes to its mirrored place,
// but its letters are not reversed. This does so for the texts that ask for it.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Changes an edit, which has not been applied yet, wherever it mirrors such a text.
void keep_text_readable(const Drawing& drawing, Edit& edit);

}  // namespace linepick
