// Recognises a page background. Many programs begin a picture by filling its page, and that
// rectangle stands for the paper. It is not a line to draw or to cut.
#pragma once

#include <linepick/geometry/box.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/properties.hpp>

namespace linepick::svg {

// Returns whether the shape is an upright rectangle that covers the page.
bool is_a_rectangle_over(const Element& shape, const LengthBasis& basis, const Transform& transform,
                         const Page& page);
// Returns whether any shape comes later in the file. If none does, the rectangle is the drawing.
bool has_shapes_over_it(const Element& shape);

}  // namespace linepick::svg
