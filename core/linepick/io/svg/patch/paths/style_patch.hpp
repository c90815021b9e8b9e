// Declares for a draft whatever it takes for it to be read with a style.
#pragma once

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// These return false if a translucent group keeps it from being as opaque as that.
// `hairline` is the width in the drawing that stands in for none.
bool set_stroke(ElementDraft& draft, const FullStyle& full, double hairline);
bool set_taper(ElementDraft& draft, const FullStyle& wanted);
bool set_fill(ElementDraft& draft, Color wanted);

// For a new line, which should be no more than that whatever group it is in.
void set_undecorated(ElementDraft& draft);

}  // namespace linepick::svg
