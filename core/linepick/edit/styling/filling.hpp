// Giving shapes a fill or a stroke, changing it, and taking it away. Each function works on the
// whole shapes that hold the given segments. Shapes are described in model/objects/object.hpp.
#pragma once

#include <linepick/model/editing/document.hpp>

namespace linepick {

// Gives the fills a plain colour, which replaces a gradient. A pattern stays, in the new colour.
// A text or an annotation gets the colour too, but a picture never does. Removing a fill and
// setting its rule leave all three alone.
Edit recolor_fills(const Document& document, std::span<const SegmentId> ids, Color color);
// Does that only to texts and annotations.
Edit recolor_texts(const Document& document, std::span<const SegmentId> ids, Color color);
// Works as `recolor_fills` does, and also adds fills. Each closed outline that has no fill becomes
// a shape, together with those of the given outlines that are holes in it. The holes move next to
// the outline in the paint order. If they cannot, being on other layers or in other groups, or if
// the outlines are made of separate paths, then no line moves and the fill gets a boundary, which
// follows them. Throws an Error if there is no fill and no closed outline.
Edit set_fill(const Document& document, std::span<const SegmentId> ids, Color color);
// A shape that had no stroke gets one, so that its lines still show. A boundary is deleted.
Edit remove_fill(const Document& document, std::span<const SegmentId> ids);
// Throws an Error if there is no fill.
Edit set_fill_rule(const Document& document, std::span<const SegmentId> ids, FillRule rule);

// Gives the lines this colour, and leaves the fills as they are. A shape that had no stroke gets a
// hairline.
Edit set_stroke(const Document& document, std::span<const SegmentId> ids, Color color);
// Throws an Error if no filled shape has lines, since a line with neither would not show.
Edit remove_stroke(const Document& document, std::span<const SegmentId> ids);

}  // namespace linepick
