// Many programs begin a picture by filling its page. That is the paper, and no line to draw or cut.
#pragma once

#include <linepick/geometry/box.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/properties.hpp>

namespace linepick::svg {

// Empty unless the shape is an upright rectangle.
Box rectangle_of(const Element& shape, const LengthBasis& basis, const Transform& transform);

// Whether a shape is an upright rectangle that covers the page, and has others painted over it.
bool is_background(const Element& shape, const LengthBasis& basis, const Transform& transform,
                   const Page& page);

}  // namespace linepick::svg
