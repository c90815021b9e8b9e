// Gives a draft (an editable copy of an element) a shape's fill, gradients and clip. Whatever the
// draft has right already keeps its text, so a gradient is defined anew only if the old one would
// no longer lie where it should. The draft must have its final geometry.
#pragma once

#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/writing/definitions.hpp>

namespace linepick::svg {

// `bounds` must hold the shape. Returns false if a translucent group keeps the fill from being as
// opaque as is wanted.
bool set_fill(ElementDraft& draft, const Fill& wanted, const Box& bounds, Definitions& definitions);
// The draft must be stroked, and `color` is that of its lines.
void set_stroke_gradient(ElementDraft& draft, const Gradient* wanted, Color color,
                         Definitions& definitions);
// Replaces the draft's own clip and mask. `wanted` may be null.
void set_clip(ElementDraft& draft, const Clip* wanted, Definitions& definitions);

// Returns the transform from the drawing into the draft's user space.
Transform to_user_space_of(ElementDraft& draft);

}  // namespace linepick::svg
