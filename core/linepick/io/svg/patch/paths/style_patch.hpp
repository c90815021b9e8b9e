// Gives a draft (an editable copy of an element) a style, by declaring only the properties that do
// not already come out right through its classes and its parents.
#pragma once

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// These two return false if a translucent group keeps the draft from being as opaque as is
// wanted. `hairline` is the width, in the drawing's unit, that stands in for a width of 0.
// `set_taper` is for a line of varying width, which is written as a filled outline.
bool set_stroke(ElementDraft& draft, const FullStyle& wanted_style, double hairline);
bool set_taper(ElementDraft& draft, const FullStyle& wanted);

// Declares `stroke-opacity` or `fill-opacity` so that, with the opacity of the element and its
// groups, it comes to this alpha or as near as it can.
void declare_opacity(ElementDraft& draft, Attribute property, std::uint8_t alpha);

// Cancels the fill, dashes and markers that a new line would inherit from its group.
void set_undecorated(ElementDraft& draft);

}  // namespace linepick::svg
