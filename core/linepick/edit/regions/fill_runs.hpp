// Finds the fills that an operation on some lines concerns, and gives them in the forms that such
// operations need. A fill is named by its run (model/objects/objects.hpp), as a range of the paint
// order.
#pragma once

#include <linepick/edit/builders/chain.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {

// `run` must be a part of the drawing's own paint order, and not a copy.
inline IndexRange positions_of(const Drawing& drawing, SegmentIds run) {
  const auto first = static_cast<std::size_t>(run.data() - drawing.paint_order().data());
  return {first, first + run.size()};
}

inline const Object& shape_at(const Drawing& drawing, IndexRange run) {
  return object_of(drawing, drawing.paint_order()[run.first]);
}

// These three return fills in paint order, and never a page's background. The first returns all
// on visible layers that can hide or tint a line, which a picture can, but not a pattern of
// hairlines, a text or an annotation.
std::vector<IndexRange> visible_fills(const Drawing& drawing);
// Returns the editable fills of the shapes that any of these segments is in, apart from frames.
std::vector<IndexRange> fills_touched_by(const Drawing& drawing, SegmentIds ids);
// Returns the editable fills of the shapes that have all their lines, or any of their boundary,
// among these segments.
std::vector<IndexRange> fills_that_go_with(const Drawing& drawing, SegmentIds ids);

// Whether the shape is white and has no stroke. On paper it shows only by what it hides.
bool is_a_mask(const Object& shape);

// Returns the fill's paths, with a straight line added to close each that is open.
std::vector<Chain> rings_of(const Drawing& drawing, IndexRange fill);

// Returns the parts of the line that the clip lets through.
std::vector<LinePart> parts_inside(const Clip& clip, const Line& line, Unit unit);

// Returns the drawing with a boundary under each of these lines' fills. The lines can then be moved
// or changed while the fills stay as they are. Every line keeps its id.
Drawing with_fills_detached(Drawing drawing, std::vector<SegmentId> ids);

}  // namespace linepick
