// Declares for a draft whatever it takes for it to be read with a style.
#pragma once

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// These return false if a translucent group keeps it from being as opaque as that.
// `hairline` is the width in the drawing that stands in for none.
bool set_stroke(Draft& draft, const FullStyle& full, double hairline);
bool set_taper(Draft& draft, const FullStyle& wanted);
bool set_fill(Draft& draft, Color wanted);

// For a new line, which should be no more than that whatever group it is in.
void set_undecorated(Draft& draft);

}  // namespace linepick::svg
