// Reads and writes the underlay, which is the picture that the user traces over. It is stored as an
// `image` in the root that any program can show, marked by `linepick:picture`.
#pragma once

#include <linepick/io/svg/reading/context.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick::svg {

// Returns nothing unless the image is marked, and is still in the root, upright, displayed and
// unclipped. Any other image is an ordinary picture.
std::optional<Underlay> read_underlay(const Element& image, const ElementContext& context,
                                      const LengthBasis& basis, bool y_up);

// Returns the underlay's rectangle in user units. `to_drawing` is the transform that a reader will
// apply to those units.
Page user_place_of(const Underlay& underlay, const Transform& to_drawing);
// The element declares its own namespaces, so it can go into any file.
std::string underlay_element(const Underlay& underlay, const Transform& to_drawing);

}  // namespace linepick::svg
